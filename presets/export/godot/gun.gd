extends Reference
# Fires a ship's guns and beams, and keeps its shots, which are pooled.

const Maths = preload("maths.gd")
const Bodies = preload("bodies.gd")
const Arena = preload("parts/arena.gd")

var shots = []  # oldest first
var beams = []  # those that are on in this tick: each has mount, origin, direction, length and victim
var _spare = []
var _exposed = []  # the bodies of the shots that have health


# The ship's first mount that carries a gun, or null.
func first_mount(ship):
	for mount in ship.mounts:
		if mount.kind == "gun":
			return mount
	return null


# Degrees to aim along to hit the target with the first gun, allowing for what the shot inherits.
func lead_angle(ship, target, tuning):
	if ship.values == null:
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
	elif offset.ahead(velocity, clock.dt).length_squared() <= radius_sum * radius_sum:
		time = clock.dt
	var horizon = Maths.least(clock.dt, shot.fired_at + weapon.gun_lifetime - clock.now)
	return time if time <= horizon + Maths.TOLERANCE else INF


# For a game that has only the primary and the secondary trigger.
func fire(triggered, ship, tuning, clock, secondary = false, bodies = []):
	ship.fit(tuning)
	fire_held(Bodies.Controls.bits_of(triggered, secondary), ship, bodies, ship.values, clock)


# `held` is from Controls.held(), and `tuning` is the ship's values. Automatic mounts and beams look among `bodies`.
func fire_held(held, ship, bodies, tuning, clock):
	for mount in ship.mounts:
		mount.auto_aim.pick_missile(mount, ship, bodies, tuning, clock)
		if mount.aims():
			mount.aim(ship, bodies, tuning, clock.dt)
	for mount in ship.mounts:
		if not mount.aims():
			continue
		var is_held = mount.is_triggered(held) and not mount.auto_aim.has_doomed_missile(mount, ship, tuning, clock.now)
		var is_pulled = mount.charge(is_held, clock.now)
		if mount.kind == "gun":
			var period = 1.0 / Maths.greatest(mount.weapon.gun_fire_rate, 0.01)
			for _firing in range(mount.cycle(is_pulled, period, ship, clock.dt)):
				_fire_pellets(mount, ship, tuning, clock)
				mount.auto_aim.note_firing(mount, clock)
		elif is_pulled and ship.spend_energy(mount.weapon.beam_energy * clock.dt):
			var direction = Maths.direction_of(mount.bearing)
			beams.append({"mount": mount, "origin": mount.origin(ship), "direction": direction, "length": mount.weapon.beam_range, "victim": null})
			trace_beam(beams.back(), bodies, ship.body.team, tuning)
			mount.auto_aim.note_firing(mount, clock)


# Cuts the beam short at the first enemy of `team` among the bodies.
func trace_beam(beam, bodies, team, tuning):
	var backward = beam.direction.times(-1.0)
	for body in bodies:
		var reach = (beam.length + body.radius) * 1.001
		if not body.is_enemy_of(team) or Arena.planar_distance_squared(beam.origin, body.position, tuning) > reach * reach:
			continue
		# At unit speed, a time is a distance.
		var length = Maths.contact_time(Arena.offset(beam.origin, body.position, tuning), backward, body.radius)
		if length < beam.length or (beam.victim == null and length <= beam.length * (1.0 + 1e-12)):
			beam.length = length
			beam.victim = body


# The bodies of the shots that can be shot down.
func exposed_bodies():
	return _exposed


# Returns a burst for each shot that expires and splits. Give those to fire_fragments() once the clock has advanced.
func move(tuning, clock):
	var bursts = []
	var kept = 0
	var wraps = tuning.world_arena == tuning.WorldArena.WRAP
	_exposed = []
	for shot in shots:
		var weapon = shot.weapon(tuning)
		shot.position = shot.position.ahead(shot.velocity, clock.dt)
		if wraps:
			shot.position = Arena.wrapped(shot.position, tuning)
		var is_flying = shot.is_flying()
		if is_flying and shot.fired_at + weapon.gun_lifetime > clock.tick_end + Maths.TOLERANCE:
			shots[kept] = shot
			kept += 1
			if shot.body != null:
				shot.body.position = shot.position
				_exposed.append(shot.body)
			continue
		if is_flying and weapon.gun_splits_into != "":
			bursts.append({"gun": weapon.gun_splits_into, "position": shot.position, "velocity": shot.velocity})
		shot.spend()
		_spare.append(shot)
	shots.resize(kept)
	return bursts


# Each burst fires its gun once, for free, along its velocity.
func fire_fragments(bursts, ship, clock):
	for burst in bursts:
		for pellet in range(ship.values.weapons.get(burst.gun, ship.values).gun_pellets):
			var _direction = _add_shot(burst.gun, pellet, burst, Maths.angle_of(burst.velocity, 0.0), ship, clock)


func clear():
	for shot in shots:
		shot.spend()
	shots.clear()
	_exposed = []


func _fire_pellets(mount, ship, tuning, clock):
	for pellet in range(mount.weapon.gun_pellets):
		var muzzle = {"position": Arena.wrapped(mount.origin(ship), tuning), "velocity": ship.velocity}
		var direction = _add_shot(mount.values.weapon, pellet, muzzle, mount.bearing, ship, clock)
		ship.velocity = ship.velocity.ahead(direction, -(mount.weapon.gun_recoil / tuning.ship_mass))
		ship.limit_speed(tuning)


# `muzzle` has a position and a velocity. Returns the pellet's direction.
func _add_shot(weapon_id, pellet, muzzle, bearing, ship, clock):
	var shot = _spare.pop_back() if _spare.size() > 0 else Bodies.Projectile.new()
	shot.weapon_id = weapon_id
	shot.values = ship.values
	var weapon = shot.weapon(ship.values)
	var direction = Maths.direction_of(bearing + _pellet_angle(weapon, pellet) + (2.0 * randf() - 1.0) * weapon.gun_spread)
	shot.position = muzzle.position
	shot.velocity = muzzle.velocity.times(weapon.gun_inherit_velocity).ahead(direction, weapon.gun_muzzle_velocity)
	shot.fired_at = clock.now
	shot.spent = false
	shot.pierced.clear()
	shot.body = _body_of(shot, weapon, ship.body.team) if weapon.gun_health > 0.0 else null
	shots.append(shot)
	return direction


func _body_of(shot, weapon, team):
	var body = Bodies.Target.new()
	body.is_missile = true
	body.is_shot = true
	body.team = team
	body.position = shot.position
	body.velocity = shot.velocity
	body.radius = weapon.gun_radius
	body.health = weapon.gun_health
	_exposed.append(body)
	return body


# From right to left. A ring has one pellet straight ahead.
func _pellet_angle(weapon, pellet):
	var count = weapon.gun_pellets
	if count == 1:
		return 0.0
	if weapon.gun_fan >= 360.0:
		return 360.0 * (pellet - ((count - 1) >> 1)) / count
	return weapon.gun_fan * pellet / (count - 1) - weapon.gun_fan / 2.0
