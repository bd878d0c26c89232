extends "tuning.gd"
# Flies this node with the keys, the mouse and a gamepad, or by its `controls`. Its nose is along its +x.

const Maths = preload("maths.gd")
const Bodies = preload("bodies.gd")
const RawInput = preload("parts/raw_input.gd")

export var auto_aim = false
export var draws_projectiles = true
export var preset_path = ""  # a Driftlab preset to reload whenever it is saved
export var other_ship_id = ""  # flies that ship of the preset, in place of the values above
export var flown_by_player = true  # or else by whatever your code puts in `controls`
export var gamepad_number = 0
export var team_number = 0  # targets are on team 1
export var joins_path = NodePath()  # another pilot, whose fight this ship joins

var combat = preload("combat.gd").new(self)
var controls = Bodies.Controls.new()

var _preset_text = null
var _seconds_to_next_look = 0.0
var _has_flown = false
var _has_processed = false
var _position_shown = null  # as this script last left the node, so that it notices when the game moves it
var _rotation_shown = null
var _pose_on_entry = null
var _last_pointer = null


# Godot's y points down, and its angles run clockwise.
static func to_godot(point):
	return Vector2(point.x, -point.y)


static func from_godot(point, depth = 0.0):
	return Maths.Vec.new(point.x, -point.y, depth)


# Unlike _ready() and _process(), this is called even where a subclass has one of its own.
func _notification(what):
	if what == NOTIFICATION_ENTER_TREE:
		_forget_pose()
	elif what == NOTIFICATION_EXIT_TREE:
		combat.leave()
		_has_flown = false
	elif what == NOTIFICATION_PROCESS:
		if not _has_processed:
			_fly(get_process_delta_time())
		_has_processed = false


func _ready():
	_forget_pose()


# Not _physics_process(): combat keeps the preset's own tick rate, and the project's physics keeps its own.
func _process(delta):
	_has_processed = true
	_fly(delta)


func _draw():
	if not draws_projectiles:
		return
	for shot in combat.gun.shots:
		var head = place_of(shot)
		draw_line(to_local(head - to_godot(shot.velocity.unit()) * 16.0), to_local(head), Color(1.0, 0.85, 0.4), 4.0)
	for missile in combat.launcher.missiles:
		if lock_on_camera_height + missile.position.z > 0.0:
			draw_circle(to_local(place_of(missile)), 5.0, Color(0.72, 0.57, 1.0))
	for beam in combat.gun.beams:
		var start = to_godot(beam.mount.origin(combat.ship).minus(combat.ship.position)) + global_position
		draw_line(to_local(start), to_local(start + to_godot(beam.direction) * beam.length), Color(1.0, 0.6, 0.5), 2.0)


# Where to draw the ship, a target or a projectile in this frame, with its depth seen in perspective.
func place_of(body):
	var ship = combat.ship.position.plus(combat.ship.velocity.times(combat.leftover))
	var point = body.position.plus(body.velocity.times(combat.leftover))
	if lock_on_camera_height + point.z <= 0.0:
		return to_godot(point)
	return to_godot(combat.launcher.project(point, ship, lock_on_camera_height))


func _fly(delta):
	if not _has_flown:
		_start()
	_reload_if_saved(delta)
	combat.ship.body.team = team_number
	# The first ship of a fight moves all the others, so it must know where the game has put them.
	for member in combat.fight() if combat.fight()[0] == combat else [combat]:
		if member.ship.body.node is Object and member.ship.body.node.has_method("_take_pose"):
			member.ship.body.node._take_pose()
	combat.advance(delta, _read_controls() if flown_by_player else controls)
	_take_pose()  # a listener may have moved it meanwhile
	global_position = place_of(combat.ship)
	global_rotation = -combat.ship.heading * Maths.RADIANS_PER_DEGREE
	_position_shown = position
	_rotation_shown = rotation
	Godot.redraw(self)


# Whatever the game has set since the node was last shown.
func _take_pose():
	var ship = combat.ship
	if position != _position_shown:
		ship.position = from_godot(global_position).minus(ship.velocity.times(combat.leftover))
	if rotation != _rotation_shown:
		ship.heading = Maths.wrap_degrees(-global_rotation / Maths.RADIANS_PER_DEGREE)
		ship.aim = ship.heading
	_position_shown = position
	_rotation_shown = rotation


# Starts from where the node is.
func _forget_pose():
	_pose_on_entry = global_transform
	_position_shown = null
	_rotation_shown = null
	_take_pose()


# In its first frame, so that a spawner can place it and set its variables after making it.
func _start():
	_has_flown = true
	if global_transform != _pose_on_entry:  # its parent may have moved
		_forget_pose()
	combat.ship.body.node = self
	if other_ship_id != "" and not use_ship(other_ship_id):
		push_warning("Driftlab has no ship with the id %s." % other_ship_id)
	var other = get_node_or_null(joins_path)
	if other != null:
		combat.join(other.combat)


func _read_controls():
	var input = RawInput.new(gamepad_number)
	var asked = Bodies.Controls.new()
	var by_nose = ship_steering == ShipSteering.NOSE
	var is_fixed = by_nose and _has_only_fixed_guns()
	asked.thrust_x = input.strafe if by_nose else input.stick.x
	asked.thrust_y = input.stick.y
	asked.turn = -input.stick.x if by_nose else 0.0
	asked.turn_toward_aim = is_fixed and auto_aim and input.stick.x == 0.0
	asked.{{name}} = input.{{name}}
	if auto_aim:
		asked.aim = Bodies.Aim.LEAD
	elif not is_fixed:
		asked.aim = Bodies.Aim.ANGLE
		asked.aim_angle = Maths.angle_of(_hand_aim(input), combat.ship.aim)
	return asked


# Once the stick has aimed, the mouse must move to take the aim back.
func _hand_aim(input):
	var pointer = get_viewport().get_mouse_position()
	if input.aim_stick != Vector2():
		_last_pointer = pointer
	if _last_pointer != null and pointer == _last_pointer:
		return Maths.Vec.new(input.aim_stick.x, input.aim_stick.y)
	return from_godot(get_global_mouse_position()).minus(combat.ship.position)


# Such a ship is aimed by turning it.
func _has_only_fixed_guns():
	combat.ship.fit(self)
	var has_any = false
	for mount in combat.ship.mounts:
		if mount.aims() and not mount.is_automatic():
			if mount.arc(self) > 0.0:
				return false
			has_any = true
	return has_any


# By its text, because Godot gives a file's time only in whole seconds.
func _reload_if_saved(delta):
	_seconds_to_next_look -= delta
	if preset_path == "" or _seconds_to_next_look > 0.0:
		return
	_seconds_to_next_look = 0.25
	var text = Godot.read_text(preset_path)
	if text != _preset_text and not apply_json(text, other_ship_id if other_ship_id != "" else SHIP_ID):
		push_warning("Driftlab kept its values, because %s could not be read." % preset_path)
	_preset_text = text
