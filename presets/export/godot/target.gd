extends Node2D
# Makes this node a target. It coasts; steer it by setting body.velocity.

const Bodies = preload("bodies.gd")

export var pilot_path = NodePath()
export var velocity = Vector2()
export var depth = 0.0  # below the ship's plane
export var sinking_speed = 0.0
export var radius = 0.0  # 0 takes the preset's
export var health = 0.0  # 0 takes the preset's

var body = null

var _magnification = 1.0
var _is_behind_camera = false
var _has_processed = false
var _position_shown = null  # as this script last left the node, so that it notices when the game moves it


func _process(_delta):
	_has_processed = true
	_follow_body()


# Unlike _process() and _exit_tree(), this is called even where a subclass has one of its own.
func _notification(what):
	if what == NOTIFICATION_EXIT_TREE:
		_leave()
	elif what == NOTIFICATION_PROCESS:
		if not _has_processed:
			_follow_body()
		_has_processed = false


func _exit_tree():
	_leave()


# It joins in its first frame, so that a spawner can set its variables after making it.
func _follow_body():
	var pilot = get_node_or_null(pilot_path)
	if pilot == null:
		return
	if body == null:
		body = _new_body(pilot)
		pilot.combat.targets.append(body)
	elif position != _position_shown:
		body.position = body.position.plus(pilot.from_godot((global_position - pilot.place_of(body)) / _magnification))
	var distance = pilot.lock_on_camera_height + body.position.z
	if _is_behind_camera != (distance <= 0.0):
		_is_behind_camera = distance <= 0.0
		visible = distance > 0.0
	if distance > 0.0:
		global_position = pilot.place_of(body)
		_magnify(pilot.lock_on_camera_height / distance)
	_position_shown = position
	if not body.alive:
		queue_free()


func _leave():
	if body != null:
		body.alive = false
	body = null


# On top of whatever scale the game gives the node.
func _magnify(magnification):
	if magnification != _magnification:
		scale *= magnification / _magnification
		_magnification = magnification


func _new_body(pilot):
	var target = Bodies.Target.new()
	target.position = pilot.from_godot(global_position, depth)
	target.velocity = pilot.from_godot(velocity, sinking_speed)
	target.radius = radius if radius > 0.0 else pilot.target_radius
	target.health = health if health > 0.0 else pilot.target_health
	target.damage = pilot.target_damage
	target.node = self
	return target
