extends RigidBody2D
# A rigid body with torque. Its nose points up, and it reads its input a tick before it acts.

const REVERSE_SHARE: float = 0.5
const HULL: float = 20.0

@export var engine_power: float = 600.0
@export var torque: float = 1500.0

var hull: float = HULL
var _stick: Vector2 = Vector2.ZERO

@onready var _engine_power: float = engine_power  # a copy, as many games keep


func _process(_delta: float) -> void:
	_stick = Vector2(Input.get_axis("port", "starboard"), Input.get_axis("brake", "burn"))


func _physics_process(_delta: float) -> void:
	constant_force = -transform.y * _engine_power * _stick.y * (REVERSE_SHARE if _stick.y < 0.0 else 1.0)
	constant_torque = torque * _stick.x
