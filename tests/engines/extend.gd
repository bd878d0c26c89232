extends SceneTree
# Subclasses the exported nodes, moves them, and records a ship of its own, with the engine calling them all. Run it at
# 50 frames a second. Extend.cs does the same for Unity.

const ACTIONS = ["ui_left", "ui_right", "ui_down", "ui_up"]

var frames = 0
var pilot
var target
var ship


class OwnPilot extends "pilot.gd":
	func _process(_delta):
		controls.thrust_x = 1.0


class OwnTarget extends "target.gd":
	func _process(_delta):
		pass


class EasingShip extends Node2D:
	var velocity = Vector2()

	func _physics_process(delta):
		var stick = Vector2(held("ui_right") - held("ui_left"), held("ui_down") - held("ui_up"))
		velocity += (stick.normalized() * 240.0 - velocity) * 0.1
		position += velocity * delta

	func held(action):
		return Input.get_action_strength(action)


func _initialize():
	for setting in ["iterations_per_second", "physics_ticks_per_second"]:  # or else Godot evens out the frames
		Engine.set(setting, 50)


func _idle(_delta):
	return _process(_delta)


# It comes before the nodes' own.
func _process(_delta):
	if frames == 0:
		start()
	elif frames == 50:
		print("subclass %.6f %.6f" % [pilot.position.x, target.position.x])
		pilot.position = Vector2(1000, 0)
		pilot.rotation_degrees = -30.0
		target.position = Vector2(500, 900)
	elif frames == 100:
		print("moved %.6f %.6f %.6f" % [pilot.position.x, target.position.x, pilot.combat.ship.heading])
	elif frames == 540:
		ship.free()
		print("done")
		quit()
	steer(int(frames / 45.0))
	frames += 1
	return false


func start():
	pilot = OwnPilot.new()
	pilot.flown_by_player = false
	pilot.controls.thrust_x = 1.0
	root.add_child(pilot)
	target = OwnTarget.new()
	target.pilot_path = pilot.get_path()
	target.position = Vector2(0, 900)
	target.velocity = Vector2(10, 0)
	root.add_child(target)
	ship = EasingShip.new()
	var recorder = preload("recorder.gd").new()
	recorder.path = "res://trace.csv"
	ship.add_child(recorder)
	root.add_child(ship)


func steer(leg):
	var held = [leg % 3 == 0, leg % 3 == 2, leg % 9 < 3, leg % 9 > 5]
	for index in range(4):
		if held[index]:
			Input.action_press(ACTIONS[index])
		else:
			Input.action_release(ACTIONS[index])
