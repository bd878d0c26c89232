extends Reference
# Picks the enemies of one automatic mount.

const Maths = preload("../maths.gd")
const Arena = preload("arena.gd")
const Defence = preload("defence.gd")

var missile = null  # the pick among the missiles in this tick, as pick_body() gives one
var _firing = null  # the damage that one firing should do to that missile, and the seconds until then


# Of two enemies, a mount with that preference picks the one of lower rank.
static func rank_of(body, preference, ship):
	if preference == "largest":
		return -body.radius
	if preference == "weakest":
		return (body.health - body.damage_taken) + (body.shield_capacity - body.shield_lost)
	return -1.0 if preference == "target" and body == ship.enemy else 0.0


# A ship or a target, with the angle to fire along and the degrees off that would still hit. Null if there is none.
func pick_body(mount, ship, bodies, tuning):
	var ranks = {}
	var preference = mount.preference()
	for body in bodies:
		if not body.is_missile and body.is_enemy_of(ship.body.team) and body.is_visible_from(ship.position, tuning):
			ranks[body] = rank_of(body, preference, ship)
	return _pick(ranks, mount, ship, tuning)


# Likewise among the shots that have health. Mounts do not share those out as they do missiles.
func pick_shot(mount, ship, bodies, tuning):
	var ranks = {}
	for body in bodies:
		if body.is_shot and body.is_enemy_of(ship.body.team):
			ranks[body] = 0.0
	return _pick(ranks, mount, ship, tuning)


func pick_missile(mount, ship, bodies, tuning, clock):
	missile = null
	if mount.values.trigger != "point_defence":
		return
	if not (mount.aims() or (mount.kind == "missile" and mount.weapon.missile_launch != tuning.MissileLaunch.OFF)):
		return
	var ranks = {}
	for body in bodies:
		if body.defence != null and body.is_enemy_of(ship.body.team):
			ranks[body] = body.defence.cover(body, mount, ship, tuning, clock.now)
	missile = _pick(ranks, mount, ship, tuning)
	if missile == null:
		return
	_firing = _expected_firing(missile.body, mount, ship, tuning)
	if mount.is_ready(ship, clock.dt):
		missile.body.defence.reserve(missile.body, _firing, ship, tuning, clock.now)


# The mount then follows that missile, but holds its fire.
func has_doomed_missile(mount, ship, tuning, now):
	return missile != null and missile.body.defence.cover(missile.body, mount, ship, tuning, now) == Defence.DOOMED


func note_firing(mount, clock):
	if missile != null:
		missile.body.defence.note(missile.body, _firing, mount, clock)


# Of those in its arc and reach the lowest in rank, and of these the nearest.
func _pick(ranks, mount, ship, tuning):
	if ranks.size() == 0:
		return null
	var from = mount.origin(ship)
	var shot_radius = mount.shot_radius()
	var reach = _reach(mount, tuning)
	var homes = mount.kind == "missile" and (_turns_at_once(mount.weapon, tuning) or mount.weapon.missile_turn_rate > 0.0)
	var half_arc = mount.arc(tuning) / 2.0 if mount.kind != "missile" else (180.0 if homes else 0.0)
	var pick = null
	for body in ranks:
		var distance = sqrt(Arena.planar_distance_squared(from, body.position, tuning))
		var radii = body.radius + shot_radius
		if distance > reach + radii or not (homes or body.touches_plane(shot_radius)):
			continue
		if pick != null and (ranks[body] > pick.rank or (ranks[body] == pick.rank and distance >= pick.distance)):
			continue
		var angle = mount.lead_angle(from, ship, body, tuning)
		var tolerance = _angular_radius(radii, distance) + 1e-9
		if abs(Maths.wrap_degrees(angle - (ship.heading + mount.values.angle))) <= half_arc + tolerance:
			pick = {"body": body, "angle": angle, "tolerance": tolerance, "rank": ranks[body], "distance": distance}
	return pick


func _reach(mount, tuning):
	var weapon = mount.weapon
	if mount.kind != "missile":
		return weapon.gun_muzzle_velocity * weapon.gun_lifetime if mount.kind == "gun" else weapon.beam_range
	var spinning = Maths.least(weapon.missile_spin_up, weapon.missile_lifetime)
	var seconds_lost = spinning - spinning * spinning / (2.0 * weapon.missile_spin_up) if spinning > 0.0 else 0.0
	return Maths.least(weapon.missile_speed * (weapon.missile_lifetime - seconds_lost), tuning.lock_on_range)


# A beam's firing is to burn until the missile dies.
func _expected_firing(body, mount, ship, tuning):
	var weapon = mount.weapon
	if mount.kind == "gun":
		return _by_shots(body, mount, ship, tuning)
	if mount.kind == "missile":
		return _by_interceptor(body, mount, ship, tuning)
	var rate = weapon.beam_damage * weapon.beam_vs_hull
	var health = body.health - body.damage_taken
	return {"damage": health, "seconds": health / rate} if rate > 0.0 else {"damage": 0.0}


func _by_shots(body, mount, ship, tuning):
	var weapon = mount.weapon
	var drift = body.velocity.planar().minus(ship.velocity.times(weapon.gun_inherit_velocity))
	var offset = Arena.offset(mount.origin(ship), body.position.planar(), tuning)
	var seconds = Maths.lead_time(offset, drift, weapon.gun_muzzle_velocity)
	if seconds > weapon.gun_lifetime:
		return {"damage": 0.0}
	var scatter = weapon.gun_spread + (weapon.gun_fan / 2.0 if weapon.gun_pellets > 1 else 0.0)
	var width = _angular_radius(body.radius + weapon.gun_radius, weapon.gun_muzzle_velocity * seconds)
	var share = width / scatter if scatter > width else 1.0
	return {"damage": weapon.gun_damage * weapon.gun_vs_hull * weapon.gun_pellets * share, "seconds": seconds}


func _by_interceptor(body, mount, ship, tuning):
	var weapon = mount.weapon
	var drift = body.velocity.minus(ship.velocity.times(weapon.missile_inherit_velocity))
	var seconds = Maths.lead_time(Arena.offset(mount.origin(ship), body.position, tuning), drift, weapon.missile_speed)
	seconds += weapon.missile_spin_up / 2.0
	if not _turns_at_once(weapon, tuning) and weapon.missile_turn_rate > 0.0:
		seconds += abs(Maths.wrap_degrees(missile.angle - (ship.heading + mount.values.angle))) / weapon.missile_turn_rate
	var damage = weapon.missile_damage * weapon.missile_vs_hull if seconds <= weapon.missile_lifetime else 0.0
	return {"damage": damage, "seconds": seconds}


func _turns_at_once(weapon, tuning):
	return weapon.missile_guidance == tuning.MissileGuidance.DIRECT


# Degrees to either side of a disc's centre within which a line meets it.
func _angular_radius(radius, distance):
	return asin(radius / distance) / Maths.RADIANS_PER_DEGREE if radius < distance else 180.0
