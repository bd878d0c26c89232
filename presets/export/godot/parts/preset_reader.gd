extends Reference
# Reads one ship from a preset file. Unknown keys are passed over, so that a newer preset loads.

const Godot = preload("engine.gd")

const WEAPON_KINDS = ["gun", "missile", "beam", "bay"]
const USUAL_MOUNTS = [{"weapon": "gun"}, {"weapon": "missile"}]

var _tuning  # for its constants
var _preset
var _weapons = {}
var _is_sound = true


func _init(tuning, text):
	_tuning = tuning
	_preset = _lower_case(Godot.parse(text))


# By the tuning's variables. Null if the text is not a whole preset, or has no such ship.
func values_of(ship_id):
	if typeof(_preset) != TYPE_DICTIONARY or _preset.get("format") != "driftlab-preset":
		return null
	var ship = _with_base("ships", ship_id.to_lower())
	var values = {"preset_effects": _read_effects(), "ship_parts": _list(ship.get("parts", [])), "mounts": []}
	for group in _tuning.GROUPS:
		_read_group(group, ship if group in _tuning.SHIP_GROUPS else _preset, values)
	for id in [values.gun_splits_into, values.missile_splits_into] if _is_sound else []:
		var _kind = _add_weapon(id)
	for entry in _list(ship.get("mounts", USUAL_MOUNTS)):
		_add_mount(entry, values.mounts)
	values["weapons"] = _weapons
	if not _is_sound:
		return null
	return values


# Letter case does not matter in a preset.
func _lower_case(value):
	if typeof(value) == TYPE_STRING:
		return value.to_lower()
	if typeof(value) == TYPE_ARRAY:
		for index in range(value.size()):
			value[index] = _lower_case(value[index])
	if typeof(value) != TYPE_DICTIONARY:
		return value
	var lowered = {}
	for key in value:
		lowered[key.to_lower()] = _lower_case(value[key])
	return lowered


func _object(parent, key):
	return parent[key] if typeof(parent.get(key)) == TYPE_DICTIONARY else {}


func _list(value):
	return _checked(value, [])


# The value, if it is of the same type as `example`.
func _checked(value, example):
	_is_sound = _is_sound and typeof(value) == typeof(example)
	return value if typeof(value) == typeof(example) else example


# A ship or a weapon, with all that it takes from its bases.
func _with_base(list, id):
	var chain = []
	while _is_sound and id != null:
		var definition = _object(_preset, list).get(id)
		if list == "ships" and id == "player":
			definition = _preset
		elif list == "weapons" and id in ["gun", "missile"]:
			definition = {id: _object(_preset, id)}
		chain.push_front(_checked(definition, {}))
		_is_sound = _is_sound and chain.size() <= _object(_preset, list).size() + 1  # or else they are a ring
		id = chain[0].get("base")
	var whole = {}
	for definition in chain:
		for key in definition:
			whole[key] = _object(whole, key) if typeof(definition[key]) == TYPE_DICTIONARY else definition[key]
			for member in _object(definition, key):
				whole[key][member] = definition[key][member]
	return whole


func _read_group(group, parent, values):
	for key in _tuning.DEFAULTS:
		if not key.begins_with(group + "_"):
			continue
		var usual = _tuning.DEFAULTS[key]
		var value = _object(parent, group).get(key.trim_prefix(group + "_"), usual)
		if _tuning.CHOICES.has(key):
			values[key] = _checked(_tuning.CHOICES[key].get(str(value).to_upper()), 0)
		elif typeof(usual) == TYPE_INT and typeof(value) == TYPE_REAL:
			values[key] = int(value)
		else:  # null is how a variant names nothing where its base names something
			values[key] = "" if value == null and typeof(usual) == TYPE_STRING else _checked(value, usual)


func _read_effects():
	var effects = {}
	for id in _object(_preset, "effects"):
		var definition = _object(_preset.effects, id)
		effects[id] = {"add": {}, "times": {}}
		_read_group("effect", definition, effects[id])
		for way in ["add", "times"]:
			for key in _object(definition, way):
				effects[id][way][key.replace(".", "_")] = _checked(definition[way][key], 0.0)
	return effects


# With those that it splits into. Returns its kind.
func _add_weapon(id):
	if id in ["", "gun", "missile"]:
		return id
	if _weapons.has(id):
		return _weapons[id].kind
	var definition = _with_base("weapons", id)
	for kind in WEAPON_KINDS:
		if definition.has(kind) and kind != "bay":
			_weapons[id] = {"kind": kind}
			_read_group(kind, definition, _weapons[id])
			if kind == "missile":
				_weapons[id].missile_launch = _tuning.MissileLaunch.MANUAL  # its mount's trigger says when
			var _kind = _add_weapon(_weapons[id].get(kind + "_splits_into", ""))
		if definition.has(kind):
			return kind
	_is_sound = false
	return ""


# A bay is left out.
func _add_mount(entry, mounts):
	entry = _checked(entry, {})
	var mount = {"weapon": _checked(entry.get("weapon", ""), ""), "effect": _checked(entry.get("effect", ""), "")}
	var kind = _add_weapon(mount.weapon)
	var place = _list(entry.get("position", [0.0, 0.0]))
	_is_sound = _is_sound and place.size() == 2 and (kind != "" or mount.effect != "")
	if not _is_sound or kind == "bay":
		return
	mount["forward"] = _checked(place[0], 0.0)
	mount["left"] = _checked(place[1], 0.0)
	mount["angle"] = _checked(entry.get("angle", 0.0), 0.0)
	mount["arc"] = _checked(entry.get("arc", -1.0), 0.0)
	mount["turn_rate"] = _checked(entry.get("turn_rate", 0.0), 0.0)
	mount["trigger"] = str(entry.get("trigger", {"": "ability_1", "missile": "secondary"}.get(kind, "primary")))
	mount["prefers"] = str(entry.get("prefers", "nearest"))
	mounts.append(mount)
