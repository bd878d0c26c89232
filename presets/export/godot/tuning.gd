extends Node2D
# One ship's values. Distances are in pixels, and times in seconds.

const Godot = preload("parts/engine.gd")

# Driftlab writes the preset here.


# Takes a ship's values from the text of a preset file. False, and nothing changes, if it is not a whole preset or has
# no such ship.
func apply_json(text, ship_id = SHIP_ID):
	var preset = _lower_case(Godot.parse(text))
	if typeof(preset) != TYPE_DICTIONARY or preset.get("format") != "driftlab-preset":
		return false
	var id = ship_id.to_lower()
	var definition = preset if id == "player" else _object(preset, "ships").get(id)
	if typeof(definition) != TYPE_DICTIONARY:
		return false

	var values = {}
	for group in GROUPS:
		values[group] = _read_group(group, definition if group in SHIP_GROUPS else preset)
	var named = {}
	var list = _read_mounts(definition.get("mounts", [{"weapon": "gun"}, {"weapon": "missile"}]), preset, named)
	if list == null or values.values().has(null):
		return false
	for group in values:
		for key in values[group]:
			set(key, values[group][key])
	mounts = list
	weapons = named
	return true


# Takes the values that any ship of the preset had when it was exported. False if there is no such ship.
func use_ship(ship_id):
	var text = ""
	for line in PRESET_JSON:
		text += line
	return apply_json(text, ship_id)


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


# By variable, or null if a value is of the wrong kind. Unknown keys are passed over, so that a newer preset loads.
func _read_group(group, parent):
	var values = {}
	for key in DEFAULTS:
		if key.begins_with(group + "_"):
			values[key] = _checked(key, _object(parent, group).get(key.trim_prefix(group + "_"), DEFAULTS[key]))
			if values[key] == null:
				return null
	return values


# The value as its variable holds it, or null if it is of the wrong kind.
func _checked(key, value):
	if CHOICES.has(key):
		return CHOICES[key].get(str(value).to_upper())
	if typeof(DEFAULTS[key]) == TYPE_INT and typeof(value) == TYPE_REAL:
		return int(value)
	return value if typeof(value) == typeof(DEFAULTS[key]) else null


# Null if one is unsound. Puts the named weapons that they carry into `named`.
func _read_mounts(entries, preset, named):
	if typeof(entries) != TYPE_ARRAY:
		return null
	var list = []
	for entry in entries:
		if typeof(entry) != TYPE_DICTIONARY:
			return null
		var id = str(entry.get("weapon"))
		var kind = id
		if id != "gun" and id != "missile":
			named[id] = _read_weapon(_object(_object(preset, "weapons"), id))
			if named[id] == null:
				return null
			kind = named[id].kind
		list.append(_read_mount(entry, kind))
		if list.back() == null:
			return null
	return list


func _read_mount(entry, kind):
	var place = entry.get("position", [0.0, 0.0])
	if typeof(place) != TYPE_ARRAY or place.size() != 2:
		return null
	var mount = {"forward": place[0], "left": place[1], "angle": entry.get("angle", 0.0)}
	mount["arc"] = entry.get("arc", -1.0)
	mount["turn_rate"] = entry.get("turn_rate", 0.0)
	for number in mount.values():
		if typeof(number) != TYPE_REAL:
			return null
	mount["weapon"] = str(entry.weapon)
	mount["trigger"] = str(entry.get("trigger", "secondary" if kind == "missile" else "primary"))
	mount["prefers"] = str(entry.get("prefers", "nearest"))
	return mount


func _read_weapon(definition):
	for kind in ["gun", "missile", "beam"]:
		var weapon = _read_group(kind, definition)
		if definition.has(kind) and weapon != null:
			weapon["kind"] = kind
			if kind == "missile":
				weapon.missile_launch = MissileLaunch.MANUAL  # its mount's trigger says when
			return weapon
	return null
