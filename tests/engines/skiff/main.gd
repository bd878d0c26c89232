extends Node2D
# Presses the keys, and replaces the player's ship every 7.2 seconds. A test asks for trouble by the ship's hull.

const KEYS: Dictionary = {"burn": KEY_W, "brake": KEY_S, "port": KEY_A, "starboard": KEY_D}
const PLAN: Array[String] = ["burn", "burn", "burn", "burn port", "", "starboard", "brake", "burn starboard", "port", ""]
const TICKS_A_STEP: int = 48
const HULL_THAT_CRASHES: float = 1.0
const HULL_THAT_HANGS: float = 2.0
const HULL_THAT_QUITS: float = 3.0
const POWER_THAT_QUITS: float = 777.0  # only in a ship that was born with another

var _ship: RigidBody2D
var _ticks: int = 0
var _power_at_birth: float = 0.0


func _ready() -> void:
	for action: String in KEYS:
		var event: InputEventKey = InputEventKey.new()
		event.physical_keycode = KEYS[action]
		InputMap.add_action(action)
		InputMap.action_add_event(action, event)


func _physics_process(_delta: float) -> void:
	OS.delay_usec(2000)  # with --fixed-fps, that is about seven times real time
	if _ship != null and _ship.get("_engine_power") == POWER_THAT_QUITS and _power_at_birth != POWER_THAT_QUITS:
		get_tree().quit()
	if _ticks % (TICKS_A_STEP * PLAN.size()) == 0:
		_respawn()
	var held: PackedStringArray = PLAN[floori(_ticks / float(TICKS_A_STEP)) % PLAN.size()].split(" ")
	for action: String in KEYS:
		if action in held:
			Input.action_press(action)
		else:
			Input.action_release(action)
	_ticks += 1

	match _ship.get("hull"):
		HULL_THAT_CRASHES:
			OS.kill(OS.get_process_id())
		HULL_THAT_HANGS:
			OS.delay_msec(2500)
		HULL_THAT_QUITS:
			get_tree().quit()


func _respawn() -> void:
	if _ship != null:
		_ship.free()
	_ship = preload("skiff.tscn").instantiate()
	_ship.name = "Player"
	add_child(_ship)
	_power_at_birth = _ship.get("_engine_power")
