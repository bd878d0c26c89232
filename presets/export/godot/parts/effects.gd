extends Reference
# The parts, abilities and statuses of one ship, and what they make of its values. Times are in seconds.

const Maths = preload("../maths.gd")
const Arena = preload("arena.gd")

var active = []  # the effects of the abilities that run and of the statuses, in this tick
var statuses = {}  # by id: each has its `effect`, the time `until` which it lasts, and a weak reference to its `giver`

var _values = {}
var _variables = []  # those of the tuning that hold its values
var _changes = {}
var _made_of = null  # a hash of the effects and the weapons that these are for


# The tuning itself while no effect acts, or else a dictionary that reads as it does.
func values_of(tuning):
	if active.size() == 0 and tuning.ship_parts.size() == 0:
		return tuning
	var effects = []
	for id in tuning.ship_parts:
		if tuning.preset_effects.has(id):
			effects.append(tuning.preset_effects[id])
	effects += active
	var made_of = [effects, tuning.weapons].hash()
	if made_of != _made_of:
		_made_of = made_of
		_renew_values(effects, tuning)
	for variable in _variables:  # the game may have set any
		_values[variable] = tuning.get(variable)
	_change(_values, tuning)
	return _values


# Ends and starts the abilities, and drops the statuses that are over. True if other effects act now.
func update(held, ship, combat):
	var before = active
	active = []
	for mount in ship.mounts:
		if mount.kind == "ability" and _work(mount, _is_triggered(mount, held, ship, combat), ship, combat):
			active.append(mount.weapon)
	for id in statuses.keys():
		if statuses[id].until <= combat.clock.now + Maths.TOLERANCE:
			var _was_there = statuses.erase(id)
		else:
			active.append(statuses[id].effect)
	return active.hash() != before.hash()


# From the next tick. A second hit restarts it.
func give_status(id, giver):
	var effect = giver.tuning.preset_effects.get(id)
	if effect != null:
		var until = giver.clock.tick_end + Maths.greatest(effect.effect_duration, giver.clock.dt)
		statuses[id] = {"effect": effect, "until": until, "giver": weakref(giver)}


# The combat whose status takes the most repair away, or null.
func burner():
	var worst = {"repair": 0.0, "giver": null}
	for status in statuses.values():
		if status.effect.add.get("ship_repair", 0.0) < worst.repair:
			worst = {"repair": status.effect.add.ship_repair, "giver": status.giver.get_ref()}
	return worst.giver


# By variable: all that is added, and the whole factor.
func _net_changes(effects):
	var changes = {}
	for effect in effects:
		for variable in effect.add.keys() + effect.times.keys():
			changes[variable] = changes.get(variable, {"add": 0.0, "times": 1.0})
		for variable in changes:
			changes[variable].add += effect.add.get(variable, 0.0)
			changes[variable].times = Maths.least(changes[variable].times * effect.times.get(variable, 1.0), 1e100)
	return changes


# Changes those of the values that it has, each within its valid range.
func _change(values, tuning):
	for variable in _changes:
		if values.has(variable) and tuning.RANGES.has(variable):
			var value = (values[variable] + _changes[variable].add) * _changes[variable].times
			value = Maths.clamped(value, tuning.RANGES[variable][0], tuning.RANGES[variable][1])
			values[variable] = int(round(value)) if typeof(tuning.DEFAULTS[variable]) == TYPE_INT else value


# New ones, since the projectiles in flight keep the old.
func _renew_values(effects, tuning):
	_changes = _net_changes(effects)
	_values = tuning.ENUMERATIONS.duplicate()
	_values["weapons"] = {}
	_variables = ["preset_effects"]
	for variable in tuning.DEFAULTS:
		if variable in tuning:
			_variables.append(variable)
	for id in tuning.weapons:
		_values.weapons[id] = tuning.weapons[id].duplicate()
		_change(_values.weapons[id], tuning)


func _is_triggered(mount, held, ship, combat):
	if mount.values.trigger == "point_defence":
		return ship.body.missiles_inbound > 0
	return combat.nearest_gun_target() != null if mount.is_automatic() else mount.is_triggered(held)


# True if the ability runs in this tick.
func _work(mount, is_triggered, ship, combat):
	var ability = mount.weapon
	var now = combat.clock.now
	var drain = ability.effect_drain * combat.clock.dt
	if mount.is_running:
		var has_run_out = mount.since + ability.effect_duration <= now + Maths.TOLERANCE
		if (has_run_out if ability.effect_duration > 0.0 else not is_triggered) or not ship.spend_energy(drain):
			mount.is_running = false
			mount.since = now
	var has_cooled = mount.since + ability.effect_cooldown <= now + Maths.TOLERANCE
	if not mount.is_running and is_triggered and has_cooled and ship.spend_energy(ability.effect_energy + drain):
		mount.is_running = true
		mount.since = now
		ship.position = ship.position.ahead(Maths.direction_of(ship.heading), ability.effect_jump)
		Arena.confine(ship, 0.0, combat.tuning)
		combat.report_ability(mount.values.effect)
	return mount.is_running
