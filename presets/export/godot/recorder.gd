extends Node
# Writes a trace of its parent, for Driftlab's "Match my game". It suits any Node2D, and needs no other script of the
# export but parts/engine.gd. Each action may be left empty.

const Godot = preload("parts/engine.gd")

const TICKS_BETWEEN_WRITES = 60

export var path = "user://trace.csv"
export var forward_action = "ui_up"
export var backward_action = "ui_down"
export var left_action = "ui_left"
export var right_action = "ui_right"
export var strafe_left_action = ""
export var strafe_right_action = ""
export var moves_in_process = false  # the ship moves in _process(), and not in _physics_process()

var _file = null
var _time = 0.0
var _rows = 0


# A child is processed after its parent, so each row has the end of a tick.
func _physics_process(delta):
	if not moves_in_process:
		_record(delta)


func _process(delta):
	if moves_in_process:
		_record(delta)


func _exit_tree():
	if _file != null:
		_file.close()
	_file = null
	_rows = 0


# Driftlab works out whether the two axes turn and thrust, or thrust along x and y.
func _record(delta):
	if _rows == 0:
		_file = Godot.open_to_write(path)
		if _file == null:
			push_warning("Driftlab cannot write a trace to %s." % path)
		else:
			_file.store_line("t,x,y,rotation,thrust_x,thrust_y,strafe")
			print("Driftlab is writing a trace to %s" % ProjectSettings.globalize_path(path))
	_rows += 1
	_time += delta
	if _file == null:
		return
	var ship = get_parent()
	_file.store_line("%.6f,%.5f,%.5f,%.6f,%.4f,%.4f,%.4f" % [
		_time, ship.global_position.x, ship.global_position.y, ship.global_rotation,
		_strength(right_action) - _strength(left_action),
		_strength(forward_action) - _strength(backward_action),
		_strength(strafe_right_action) - _strength(strafe_left_action)
	])
	if _rows % TICKS_BETWEEN_WRITES == 0 and _file.has_method("flush"):  # the editor's Stop gives no time to close it
		_file.call("flush")


func _strength(action):
	return Input.get_action_strength(action) if action != "" else 0.0
