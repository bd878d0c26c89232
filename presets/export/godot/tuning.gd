extends Node2D
# One ship's own values, before its parts. Distances are in pixels, and times in seconds.

const Godot = preload("parts/engine.gd")

# Driftlab writes the preset here.


# Takes a ship's values from the text of a preset file. False, and nothing changes, if it is not a whole preset or has
# no such ship.
func apply_json(text, ship_id = SHIP_ID):
	var values = preload("parts/preset_reader.gd").new(self, text).values_of(ship_id)
	if values == null:
		return false
	for variable in values:
		set(variable, values[variable])
	return true


# Takes the values that any ship of the preset had when it was exported. False if there is no such ship.
func use_ship(ship_id):
	var text = ""
	for line in PRESET_JSON:
		text += line
	return apply_json(text, ship_id)
