extends Reference
# Fires a ship's guns and beams, and keeps its shots, which are pooled.

const Maths = preload("maths.gd")
const Bodies = preload("bodies.gd")
const Arena = preload("parts/arena.gd")

var shots = []  # oldest first
var beams = []  # those that are on in this tick: each has mount, origin, direction, length and victim
var _spare = []


# The ship's first mount that carries a gun, or null.
func first_mount(ship):
	for mount in ship.mounts:
		if mount.kind == "gun":
			return mount
	return null


# Degrees to aim along to hit the target with the first gun, allowing for what the shot inherits.
func lead_angle(ship, target, tuning):
	ship.fit(tuning)
	var mount = first_mount(ship)
	if mount == null:
		return Maths.angle_of(Arena.offset(ship.position, target.position, tuning), ship.heading)
	return mount.lead_angle(ship.position, ship, target, tuning)


# Seconds into the clock's tick at which the shot hits the target, or INF.
func hit_time(shot, target, tuning, clock):
	var weapon = shot.weapon(tuning)
	var offset = Arena.offset(shot.position, target.position, tuning)
	var velocity = target.velocity.minus(shot.velocity)
	var radius_sum = target.radius + weapon.gun_radius
	var time = INF
	if tuning.world_collision == tuning.WorldCollision.SWEPT:
		time = Maths.contact_time(offset, velocity, radius_sum)
	elif offset.plus(velocity.times(clock.dt)).length_squared() <= radius_sum * radius_sum:
		time = clock.dt
	var horizon = Maths.least(clock.dt, shot.fired_at + weapon.gun_lifetime - clock.now)
	return time if time <= horizon + Maths.TOLERANCE else INF


# For a game that has only the primary and the secondary trigger.
func fire(triggered, ship, tuning, clock, secondary = false, bodies = []):
	fire_held(Bodies.Controls.bits_of(triggered, secondary), ship, bodies, tuning, clock)


# `held` is from Controls.held(). Automatic mounts and beams look among `bodies`.
func fire_held(held, ship, bodies, tuning, clock):
	ship.fit(tuning)
	for mount in ship.mounts:
		mount.auto_aim.pick_missile(mount, ship, bodies, tuning, clock)
		if mount.kind != "missile":
			mount.aim(ship, bodies, tuning, clock.dt)
	for mount in ship.mounts:
		var is_pulled = mount.is_triggered(held) and not mount.auto_aim.has_doomed_missile(mount, ship, tuning, clock.now)
		if mount.kind == "gun":
			var period = 1.0 / Maths.greatest(mount.weapon.gun_fire_rate, 0.01)
			for _firing in range(mount.cycle(is_pulled, period, ship, clock.dt)):
				_fire_pellets(mount, ship, tuning, clock)
				mount.auto_aim.note_firing(mount, clock)
		elif mount.kind == "beam" and is_pulled and ship.spend_energy(mount.weapon.beam_energy * clock.dt):
			beams.append(_trace_beam(mount, ship, bodies, tuning))
			mount.auto_aim.note_firing(mount, clock)


func move(tuning, clock):
	var kept = 0
	for shot in shots:
		if shot.spent or shot.fired_at + shot.weapon(tuning).gun_lifetime <= clock.tick_end + Maths.TOLERANCE:
			_spare.append(shot)
		else:
			shot.position = Arena.wrapped(shot.position.plus(shot.velocity.times(clock.dt)), tuning)
			shots[kept] = shot
			kept += 1
	shots.resize(kept)


func _fire_pellets(mount, ship, tuning, clock):
	var weapon = mount.weapon
	for pellet in range(weapon.gun_pellets):
		var spread = (2.0 * randf() - 1.0) * weapon.gun_spread
		var direction = Maths.direction_of(mount.bearing + _pellet_angle(weapon, pellet) + spread)
		var inherited = ship.velocity.times(weapon.gun_inherit_velocity)
		var shot = _spare.pop_back() if _spare.size() > 0 else Bodies.Projectile.new()
		shot.position = Arena.wrapped(mount.origin(ship), tuning)
		shot.velocity = inherited.plus(direction.times(weapon.gun_muzzle_velocity))
		shot.fired_at = clock.now
		shot.spent = false
		shot.weapon_id = mount.values.weapon
		shots.append(shot)
		ship.velocity = ship.velocity.minus(direction.times(weapon.gun_recoil / tuning.ship_mass))
		ship.limit_speed(tuning)


# From right to left. A ring has one pellet straight ahead.
func _pellet_angle(weapon, pellet):
	var count = weapon.gun_pellets
	if count == 1:
		return 0.0
	if weapon.gun_fan >= 360.0:
		return 360.0 * (pellet - ((count - 1) >> 1)) / count
	return weapon.gun_fan * pellet / (count - 1) - weapon.gun_fan / 2.0


func _trace_beam(mount, ship, bodies, tuning):
	var beam = {"mount": mount, "origin": mount.origin(ship), "direction": Maths.direction_of(mount.bearing)}
	beam["length"] = mount.weapon.beam_range
	beam["victim"] = null
	for body in bodies:
		if not body.is_enemy_of(ship.body.team):
			continue
		# At unit speed, a time is a distance.
		var offset = Arena.offset(beam.origin, body.position, tuning)
		var length = Maths.contact_time(offset, beam.direction.times(-1.0), body.radius)
		if length < beam.length or (beam.victim == null and length <= beam.length * (1.0 + 1e-12)):
			beam.length = length
			beam.victim = body
	return beam
