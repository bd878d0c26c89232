extends RefCounted
# Reads the player's input as three axes, whatever the game calls its actions.

enum { RIGHT, LEFT, UP, DOWN, STRAFE_RIGHT, STRAFE_LEFT }

const KEYS = {KEY_D: RIGHT, KEY_RIGHT: RIGHT, KEY_A: LEFT, KEY_LEFT: LEFT, KEY_W: UP, KEY_UP: UP, KEY_S: DOWN, KEY_DOWN: DOWN}
# An action's words say which way it goes. The first line that fits counts.
const WORDS = [
	[null, "aim|look|fire|shoot|cam|zoom|menu|weapon|select"],
	[STRAFE_RIGHT, "strafe.*right|right.*strafe"],
	[STRAFE_LEFT, "strafe.*left|left.*strafe"],
	[LEFT, "left|ccw|(counter|anti) ?clockwise"],
	[RIGHT, "right|\\bcw|clockwise"],
	[DOWN, "\\bdown\\b|back|reverse|brake|decel"],
	[UP, "\\bup\\b|forward|thrust|accel|throttle"],
]

var _known = []  # the game may add actions as it runs
var _actions = {}  # the way of each
var _keys = {}  # those that no action has, which a game may read directly


# Right, up and to the right of the nose, each from -1 to 1.
func read():
	if InputMap.get_actions() != _known:
		_sort_actions()
	var held = [0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
	for action in _actions:
		held[_actions[action]] = maxf(held[_actions[action]], Input.get_action_strength(action))
	for key in _keys:
		if Input.is_physical_key_pressed(key):
			held[_keys[key]] = 1.0
	return Vector3(held[RIGHT] - held[LEFT], held[UP] - held[DOWN], held[STRAFE_RIGHT] - held[STRAFE_LEFT])


func _sort_actions():
	_known = InputMap.get_actions()
	_actions = {}
	_keys = KEYS.duplicate()
	for action in _known:
		var way = _way_of(action) if not action.begins_with("ui_") else null
		if way != null:
			_actions[action] = way
		for key in _keys_of(action) if not action.begins_with("ui_") else []:
			_keys.erase(key)
	# Many a game steers with the actions that every project has for its menus.
	if not _actions.values().has(UP) and not _actions.values().has(LEFT):
		_actions.merge({"ui_right": RIGHT, "ui_left": LEFT, "ui_up": UP, "ui_down": DOWN})


# By its name, or else by its key. Null if it does not steer.
func _way_of(action):
	for line in WORDS:
		if RegEx.create_from_string(line[1]).search(action.capitalize().to_lower()) != null:
			return line[0]
	for key in _keys_of(action):
		if KEYS.has(key):
			return KEYS[key]
	return null


func _keys_of(action):
	var keys = []
	for event in InputMap.action_get_events(action):
		if event is InputEventKey:
			keys.append(event.physical_keycode if event.physical_keycode != KEY_NONE else event.keycode)
	return keys
