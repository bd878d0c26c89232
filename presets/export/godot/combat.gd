extends Reference
# One ship, its weapons and its targets, stepped as Driftlab steps them. Ships that have joined fight each other.

signal hit(target, projectile)  # the projectile is reused afterward: do not keep it
signal killed(target)
signal shot_down(missile_body)  # or that of a shot with health
signal ability_started(effect_id)
signal damaged(amount)  # this ship, in shield and hull together
signal destroyed

const Maths = preload("maths.gd")
const Bodies = preload("bodies.gd")
const Arena = preload("parts/arena.gd")
const Contacts = preload("parts/contacts.gd")

const LONGEST_FRAME = 0.25  # s; after a stall the game slows down, and does not spiral

var tuning  # anything with the variables and enumerations of tuning.gd
var clock = Bodies.Clock.new()
var ship = preload("ship.gd").new()
var gun = preload("gun.gd").new()
var launcher = preload("launcher.gd").new()
var spatial_hash = preload("spatial_hash.gd").new()
var targets = []  # add to it freely. To remove one, clear its `alive`; to respawn, add a new one
var leftover = 0.0  # seconds that have passed but not yet made a tick: draw things this much further on

var _members = [weakref(self)]  # shared by all that have joined; the first keeps time
var _controls = Bodies.Controls.new()
var _tapped = 0  # the triggers that have been held since the last tick


func _init(values):
	tuning = values


# From now on this ship shares the other's clock and targets, and hurts the ships of other teams there.
func join(other):
	if other.fight().has(self):
		return
	for target in targets:
		other.targets.append(target)
	for combat in fight():
		combat._members = other._members
		combat._members.append(weakref(combat))
		combat.clock = other.clock
		combat.targets = other.targets
		combat._forget_times()


# Takes this ship and its projectiles out of the fight. The targets stay with the others, if there are any.
func leave():
	var others = fight()
	others.erase(self)
	if others.size() == 0:
		return
	_members.clear()
	for combat in others:
		_members.append(weakref(combat))
	_members = [weakref(self)]
	targets = []
	clock = Bodies.Clock.new()
	_forget_times()


# The combats that have joined, this one included.
func fight():
	var combats = []
	for member in _members:
		if member.get_ref() != null:
			combats.append(member.get_ref())
	return combats


# Runs the ticks that fit, at the preset's tick rate whatever the engine's clock. Only the first ship of a fight runs
# them, for all; the others merely hand in their controls.
func advance(seconds, controls):
	# A press in a frame that is too short for a tick still fires.
	_controls = controls
	_tapped |= controls.held()
	if fight()[0] != self:
		return
	clock.set_rate(tuning.world_tick_rate)
	leftover += Maths.least(seconds, LONGEST_FRAME)
	while leftover >= clock.dt - 1e-6:  # the slack is for an engine whose frame time has 32 bits
		leftover -= clock.dt
		tick(controls)
	for combat in fight():
		combat.leftover = leftover


# One tick, which likewise only the first ship of a fight runs.
func tick(controls):
	_controls = controls
	var combats = fight()
	if combats[0] != self:
		return
	clock.set_rate(tuning.world_tick_rate)
	var enemies = targets.duplicate()
	for combat in combats:
		combat._steer()
	for combat in combats:
		combat.ship.place_body()
		enemies.append(combat.ship.body)
	var missiles = _exposed_missiles(combats)
	for combat in combats:
		combat._fire(enemies + _exposed_shots(combats) + missiles)
	for combat in combats:
		combat.ship.place_body()
	var shots = _exposed_shots(combats)
	for combat in combats:
		combat._launch(enemies)
		for beam in combat.gun.beams:  # some were fired after it
			combat.gun.trace_beam(beam, shots, combat.ship.body.team, tuning)
	Contacts.new(combats, enemies + shots + _exposed_missiles(combats)).resolve()

	var bursts = {}
	for combat in combats:
		combat.ship.move(combat.ship.values, clock.dt)
		bursts[combat] = combat.gun.move(combat.tuning, clock) + combat.launcher.move(combat.tuning, clock)
	_move_targets()
	clock.advance()
	for combat in combats:
		combat.gun.fire_fragments(bursts[combat], combat.ship, clock)


# The nearest living and visible enemy that the first gun can reach at its depth, or null.
func nearest_gun_target():
	if ship.values == null:
		ship.fit(tuning)
	var mount = gun.first_mount(ship)
	var shot_radius = 0.0 if mount == null else mount.shot_radius()
	var bodies = targets.duplicate()
	for combat in fight():
		bodies.append(combat.ship.body)
	var nearest = null
	var least = INF
	for body in bodies:
		if body.is_enemy_of(ship.body.team) and body.touches_plane(shot_radius):
			var squared = Arena.planar_distance_squared(ship.position, body.position, tuning) + body.position.z * body.position.z
			if squared < least and body.is_visible_from(ship.position, tuning):
				least = squared
				nearest = body
	return nearest


# For contacts.gd. `projectile` is null for a beam or a blast.
func report_attack(victim, projectile, is_lethal):
	if projectile != null and not victim.is_missile:
		emit_signal("hit", victim, projectile)
	if is_lethal and victim.is_missile:
		emit_signal("shot_down", victim)
	elif is_lethal:
		emit_signal("killed", victim)


func report_ability(effect_id):
	emit_signal("ability_started", effect_id)


func report_damage(lost, is_lethal):
	emit_signal("damaged", lost)
	if is_lethal:
		emit_signal("destroyed")


# What is timed by one clock means nothing by another.
func _forget_times():
	gun.clear()
	for missile in launcher.missiles:
		missile.spend()
	launcher.update_locks(ship, [], tuning, clock.now)
	ship.forget_times()


func _steer():
	ship.fit(tuning)
	if not ship.body.alive:
		return
	ship.update_effects(_controls.held() | _tapped, self)
	var burnt = ship.regenerate(ship.values, clock)
	var is_lethal = not ship.body.alive  # now, since a listener may change it
	if not is_lethal:
		ship.steer(_controls, ship.values, clock.dt)
	elif ship.effects.burner() != null:
		ship.effects.burner().report_attack(ship.body, null, true)
	if burnt > 0.0:
		report_damage(burnt, is_lethal)


# The ship's body stays as it was until all have fired, so that nobody aims at its recoil.
func _fire(bodies):
	gun.beams.clear()
	if not ship.body.alive:
		return
	ship.enemy = nearest_gun_target() if _controls.aim == Bodies.Aim.LEAD else null
	if _controls.aim == Bodies.Aim.HEADING:
		ship.aim = ship.heading
	elif _controls.aim == Bodies.Aim.ANGLE:
		ship.aim = Maths.wrap_degrees(_controls.aim_angle)
	elif ship.enemy != null:
		ship.aim = gun.lead_angle(ship, ship.enemy, tuning)
	if tuning.ship_steering == tuning.ShipSteering.DIRECT:
		ship.heading = ship.aim
	gun.fire_held(_controls.held() | _tapped, ship, bodies, ship.values, clock)


func _launch(enemies):
	launcher.update_locks(ship, enemies, ship.values, clock.now)
	if ship.body.alive:
		launcher.launch_held(_controls.held() | _tapped, ship, enemies, ship.values, clock)
	launcher.guide(tuning, clock)
	_tapped = 0


func _exposed_shots(combats):
	var bodies = []
	for combat in combats:
		bodies += combat.gun.exposed_bodies()
	return bodies


func _exposed_missiles(combats):
	var bodies = []
	for combat in combats:
		bodies += combat.launcher.exposed_bodies(combat.ship.body.team, combat.tuning)
	return bodies


func _move_targets():
	var kept = 0
	var is_open = tuning.world_arena == tuning.WorldArena.OPEN
	for target in targets:
		if target.alive:
			target.position = target.position.ahead(target.velocity, clock.dt)
			if not is_open:
				Arena.confine(target, 1.0, tuning)
			targets[kept] = target
			kept += 1
	targets.resize(kept)
