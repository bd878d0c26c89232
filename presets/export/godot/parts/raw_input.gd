extends Reference
# The keys, the mouse and a gamepad as they are now.

const Godot = preload("engine.gd")

const DEAD_ZONE = 0.15
const TRIGGER_POINT = 0.3

# A standard gamepad has these numbers in Godot 3 and 4 alike.
const LEFT_STICK = 0
const RIGHT_STICK = 2

var stick  # WASD, the arrows or the left stick: -1..1, with y up
var strafe
var aim_stick
var {{name}}


func _init(pad):
	var tilt = _stick(pad, LEFT_STICK)
	stick = Vector2(
		clamp(_held([KEY_D, KEY_RIGHT]) - _held([KEY_A, KEY_LEFT]) + tilt.x, -1.0, 1.0),
		clamp(_held([KEY_W, KEY_UP]) - _held([KEY_S, KEY_DOWN]) + tilt.y, -1.0, 1.0)
	)
	strafe = _held([KEY_E]) - _held([KEY_Q])
	aim_stick = _stick(pad, RIGHT_STICK)
	{{name}} = {{held in Godot}}


func _held(keys):
	for key in keys:
		if Godot.is_key_held(key):
			return 1.0
	return 0.0


# Zero near the centre, and rising evenly from there to full tilt.
func _stick(pad, first_axis):
	var tilt = Vector2(Input.get_joy_axis(pad, first_axis), -Input.get_joy_axis(pad, first_axis + 1))
	return tilt.normalized() * clamp((tilt.length() - DEAD_ZONE) / (1.0 - DEAD_ZONE), 0.0, 1.0)


func _is_pulled(pad, trigger):
	return Input.get_joy_axis(pad, trigger) > TRIGGER_POINT


# Godot 4 warns of a plain number where it expects a button, unless the number comes in a variable.
func _is_pressed(pad, button):
	return Input.is_joy_button_pressed(pad, button)
