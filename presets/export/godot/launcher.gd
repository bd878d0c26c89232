extends Reference
# Locks on by screen position, and launches a ship's missiles, which home in 3D.

signal locked(target)

const Maths = preload("maths.gd")
const Bodies = preload("bodies.gd")
const Arena = preload("parts/arena.gd")
const AutoAim = preload("parts/auto_aim.gd")
const Defence = preload("parts/defence.gd")

var locks = []  # oldest first
var missiles = []  # oldest first
var _in_circle_since = {}  # s, by target
var _locked_since = {}


# Where a point appears on the ship's plane, to a camera that hangs above the ship.
func project(point, ship_position, camera_height):
	return ship_position.plus(point.planar().minus(ship_position).times(camera_height / (camera_height + point.z)))


# Seconds into the clock's tick at which the missile hits the target, or INF.
func hit_time(missile, target, tuning, clock):
	var weapon = missile.weapon(tuning)
	var offset = Arena.offset(missile.position, target.position, tuning)
	var time = INF
	if weapon.missile_hit_rule == tuning.MissileHitRule.CONTACT:
		var velocity = target.velocity.minus(missile.velocity)
		time = Maths.contact_time(offset, velocity, target.radius + weapon.missile_radius)
	elif offset.length_squared() < missile.velocity.times(clock.dt).length_squared():
		time = 0.0
	var horizon = Maths.least(clock.dt, missile.fired_at + weapon.missile_lifetime - clock.now)
	return time if time <= horizon + Maths.TOLERANCE else INF


func has_lock_on(ship, tuning):
	for mount in ship.mounts:
		if mount.kind == "missile" and mount.weapon.missile_launch != tuning.MissileLaunch.OFF:
			return ship.body.alive
	return false


func update_locks(ship, targets, tuning, now):
	if ship.values == null:
		ship.fit(tuning)
	var looks = has_lock_on(ship, tuning)
	if not looks and _in_circle_since.size() == 0:
		return
	var ripe = _look_through_circle(ship, targets, looks, tuning, now)

	var held = []
	for target in locks:
		if _in_circle_since.has(target) and held.size() < tuning.lock_on_max_locks:
			held.append(target)
		else:
			var _was_locked = _locked_since.erase(target)
	locks = held

	while locks.size() < tuning.lock_on_max_locks:
		var nearest = null
		for target in ripe:
			if not locks.has(target) and (nearest == null or ripe[target] < ripe[nearest]):
				nearest = target
		if nearest == null:
			break
		_locked_since[nearest] = now
		nearest.locked_since = now
		locks.append(nearest)
		emit_signal("locked", nearest)


# For a game that has only the primary and the secondary trigger.
func launch(secondary, ship, targets, tuning, clock, primary = false):
	ship.fit(tuning)
	launch_held(Bodies.Controls.bits_of(primary, secondary), ship, targets, ship.values, clock)


# `held` is from Controls.held(), and `tuning` is the ship's values.
func launch_held(held, ship, targets, tuning, clock):
	for mount in ship.mounts:
		if mount.kind != "missile":
			continue
		var quarry = mount.auto_aim.missile
		var wanted = _wants_to_launch(mount, held, ship, tuning, clock)
		for _firing in range(mount.cycle(wanted, mount.weapon.missile_interval, ship, clock.dt)):
			var target = _best_lock(mount.preference(), ship, targets) if quarry == null else quarry.body
			missiles.append(_new_missile(mount, ship, target, tuning, clock))
			mount.auto_aim.note_firing(mount, clock)


func guide(tuning, clock):
	for missile in missiles:
		var weapon = missile.weapon(tuning)
		var age = clock.tick_end - missile.fired_at
		var speed = weapon.missile_speed * (age / weapon.missile_spin_up if age < weapon.missile_spin_up else 1.0)
		if missile.target != null and missile.target.alive and missile.target.is_visible_from(missile.position, tuning):
			missile.direction = _guided_direction(missile, tuning, speed, clock.dt)
		missile.velocity = missile.carried.ahead(missile.direction, speed)


# The bodies of the missiles that can be shot down, brought up to date.
func exposed_bodies(team, tuning):
	var bodies = []
	for missile in missiles:
		var weapon = missile.weapon(tuning)
		if weapon.missile_health <= 0.0:
			continue
		if missile.body == null:
			missile.body = Bodies.Target.new()
			missile.body.is_missile = true
			missile.body.defence = Defence.new()
			if missile.target != null and not missile.target.is_missile:
				missile.body.defence.victim = missile.target
		missile.body.team = team
		missile.body.position = missile.position
		missile.body.velocity = missile.velocity
		missile.body.radius = weapon.missile_radius
		missile.body.health = weapon.missile_health
		bodies.append(missile.body)
	return bodies


# Returns the bursts of those that expire and split, as the gun's move() does.
func move(tuning, clock):
	var flying = []
	var bursts = []
	for missile in missiles:
		var weapon = missile.weapon(tuning)
		missile.position = Arena.wrapped(missile.position.ahead(missile.velocity, clock.dt), tuning)
		if missile.is_flying() and missile.fired_at + weapon.missile_lifetime > clock.tick_end + Maths.TOLERANCE:
			flying.append(missile)
			continue
		if missile.is_flying() and weapon.missile_splits_into != "":
			bursts.append({"gun": weapon.missile_splits_into, "position": missile.position.planar(), "velocity": missile.velocity.planar()})
		missile.spend()
		if missile.target != null:
			missile.target.missiles_inbound -= 1
	missiles = flying
	return bursts


# Notes who is in the circle. Returns how far off centre those are that have been there long enough.
func _look_through_circle(ship, targets, looks, tuning, now):
	var off_centre = _in_circle(ship, targets, tuning) if looks else {}
	var inside = {}
	var ripe = {}
	for target in _in_circle_since:
		target.in_circle_since = INF
	for target in off_centre:
		inside[target] = _in_circle_since.get(target, now)
		target.in_circle_since = inside[target]
		if inside[target] + tuning.lock_on_time <= now + Maths.TOLERANCE:
			ripe[target] = off_centre[target]
	_in_circle_since = inside
	return ripe


# The targets that can be locked, each with its squared distance on screen from the circle's centre.
func _in_circle(ship, targets, tuning):
	var centre = Maths.direction_of(ship.aim).times(tuning.lock_on_offset)
	var height = tuning.lock_on_camera_height
	var wraps = tuning.world_arena == tuning.WorldArena.WRAP
	var from = ship.position
	var found = {}
	for target in targets:
		var at = from.plus(Arena.offset(from, target.position, tuning)) if wraps else target.position
		if height + at.z <= 0.0 or not target.is_enemy_of(ship.body.team):
			continue
		var x = at.x - from.x
		var y = at.y - from.y
		var across = x * (height / (height + at.z)) - centre.x
		var up = y * (height / (height + at.z)) - centre.y
		if across * across + up * up > tuning.lock_on_radius * tuning.lock_on_radius:
			continue
		if x * x + y * y + at.z * at.z <= tuning.lock_on_range * tuning.lock_on_range and target.is_visible_from(from, tuning):
			found[target] = across * across + up * up
	return found


func _wants_to_launch(mount, held, ship, tuning, clock):
	if mount.auto_aim.missile != null:
		return mount.charge(not mount.auto_aim.has_doomed_missile(mount, ship, tuning, clock.now), clock.now)
	var may_launch = locks.size() > 0 or not mount.weapon.missile_needs_lock
	if mount.weapon.missile_launch != tuning.MissileLaunch.MANUAL:
		return mount.charge(mount.weapon.missile_launch == tuning.MissileLaunch.AUTO and may_launch, clock.now)
	return mount.charge(locks.size() > 0 if mount.is_automatic() else mount.is_triggered(held), clock.now) and may_launch


func _new_missile(mount, ship, target, tuning, clock):
	var missile = Bodies.Projectile.new()
	missile.is_missile = true
	missile.weapon_id = mount.values.weapon
	missile.values = ship.values
	missile.position = Arena.wrapped(mount.origin(ship), tuning)
	missile.direction = Maths.direction_of(ship.heading + mount.values.angle)
	missile.carried = ship.velocity.times(mount.weapon.missile_inherit_velocity)
	missile.fired_at = clock.now
	missile.target = target
	if target != null:
		target.missiles_inbound += 1
	return missile


# The lowest in rank. Ties go to the one with fewest of this ship's missiles flying at it, then to the older lock, and
# then to the earlier target.
func _best_lock(preference, ship, targets):
	var engaged = {}
	for missile in missiles:
		engaged[missile.target] = engaged.get(missile.target, 0) + 1
	var best = null
	for target in locks:
		var order = -1
		if best != null:
			order = sign(AutoAim.rank_of(target, preference, ship) - AutoAim.rank_of(best, preference, ship))
		if order == 0:
			order = engaged.get(target, 0) - engaged.get(best, 0)
		if order == 0:
			order = sign(_locked_since.get(target, 0.0) - _locked_since.get(best, 0.0))
		if order == 0:
			order = targets.find(target) - targets.find(best)
		if order < 0:
			best = target
	return best


func _guided_direction(missile, tuning, speed, dt):
	var weapon = missile.weapon(tuning)
	var target = missile.target
	var offset = Arena.offset(missile.position, target.position, tuning)
	var max_radians = weapon.missile_turn_rate * Maths.RADIANS_PER_DEGREE * dt
	var guidance = weapon.missile_guidance
	if guidance == tuning.MissileGuidance.DIRECT:
		return missile.direction if offset.is_zero() else offset.unit()
	if guidance == tuning.MissileGuidance.LEAD:
		offset = Maths.lead_direction(offset, target.velocity.minus(missile.carried), weapon.missile_speed)
	if guidance != tuning.MissileGuidance.PROPORTIONAL or offset.dot(missile.direction) <= 0.0:
		return Maths.turn_toward(missile.direction, offset, max_radians)

	# The line of sight turns about this axis, at its length over the distance squared.
	var axis = offset.cross(target.velocity.minus(missile.direction.times(speed).plus(missile.carried)))
	var radians = weapon.missile_navigation_gain * dt * axis.length() / offset.length_squared()
	return Maths.rotate_about(missile.direction, axis.unit(), Maths.least(radians, max_radians))
