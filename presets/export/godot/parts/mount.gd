extends Reference
# A weapon or an ability on a hull, as it flies.

const Maths = preload("../maths.gd")
const Arena = preload("arena.gd")
const Controls = preload("controls.gd")

var values  # its entry in the tuning's `mounts`
var weapon  # has the variables of its kind, such as gun_damage; for an ability, its effect
var kind  # "gun", "missile", "beam" or "ability"; empty if the tuning lacks its effect
var bearing = 0.0  # degrees, in the world's frame
var cadence = preload("cadence.gd").new()
var auto_aim = preload("auto_aim.gd").new()

var is_running = false  # of an ability
var since = -INF  # s at which an ability last started or ended
var held_since = INF  # s, of a weapon that charges

var _bears = false  # on the enemy that an automatic mount has picked


func fit(entry, tuning):
	values = entry
	if entry.get("effect", "") != "":
		weapon = tuning.preset_effects.get(entry.effect)
		kind = "" if weapon == null else "ability"
		return
	weapon = tuning.weapons.get(entry.weapon, tuning)
	kind = weapon.kind if tuning.weapons.has(entry.weapon) else entry.weapon


# Whether it swivels to point its weapon.
func aims():
	return kind == "gun" or kind == "beam"


# Whether its trigger has been held for long enough. Call it in every tick.
func charge(is_held, now):
	held_since = Maths.least(held_since, now) if is_held else INF
	return is_held and held_since + weapon.get(kind + "_charge") <= now + Maths.TOLERANCE


func arc(tuning):
	if values.arc >= 0.0:
		return values.arc
	return 0.0 if kind == "gun" and weapon.gun_mount == tuning.GunMount.NOSE else 360.0


func is_automatic():
	return values.trigger == "auto" or values.trigger == "point_defence"


# Which enemy it picks by itself.
func preference():
	return values.get("prefers", "nearest") if is_automatic() else "nearest"


func is_ready(ship, dt):
	var cost = weapon.get(kind + "_energy") * (dt if kind == "beam" else 1.0)
	return cadence.is_ready() and ship.can_pay(cost)


func is_triggered(held):
	if is_automatic():
		return _bears
	return (held & Controls.TRIGGER_BITS.get(values.trigger, 0)) != 0


func origin(ship):
	if values.forward == 0.0 and values.left == 0.0:
		return ship.position
	var forward = ship.forward()
	return ship.position.ahead(forward, values.forward).ahead(forward.left(), values.left)


func shot_radius():
	return weapon.gun_radius if kind == "gun" else 0.0


# How often a gun or a launcher fires in this tick.
func cycle(triggered, period, ship, dt):
	cadence.magazine = weapon.get(kind + "_magazine")
	cadence.reload = weapon.get(kind + "_reload")
	cadence.ammo = weapon.get(kind + "_ammo")
	return cadence.advance(triggered, period, dt, ship, weapon.get(kind + "_energy"))


# Degrees to fire along from a point of the ship, to hit the body. A beam points straight.
func lead_angle(from, ship, body, tuning):
	var offset = Arena.offset(from, body.position.planar(), tuning)
	if kind == "gun":
		var drift = body.velocity.planar().ahead(ship.velocity, -weapon.gun_inherit_velocity)
		offset = Maths.lead_direction(offset, drift, weapon.gun_muzzle_velocity)
	return Maths.angle_of(offset, ship.heading)


# Turns a gun or a beam for one tick.
func aim(ship, bodies, tuning, dt):
	if not is_automatic():
		_turn(ship.aim if ship.enemy == null else lead_angle(origin(ship), ship, ship.enemy, tuning), ship, tuning, dt)
		return
	var pick = auto_aim.missile
	if pick == null and values.trigger == "point_defence":
		pick = auto_aim.pick_shot(self, ship, bodies, tuning)
	if pick == null:
		pick = auto_aim.pick_body(self, ship, bodies, tuning)
	_turn(Maths.wrap_degrees(ship.heading + values.angle) if pick == null else pick.angle, ship, tuning, dt)
	_bears = pick != null and abs(Maths.wrap_degrees(pick.angle - bearing)) <= pick.tolerance


func _turn(wanted, ship, tuning, dt):
	var most = values.turn_rate * dt if values.turn_rate > 0.0 else INF
	var half_arc = arc(tuning) / 2.0
	if half_arc >= 180.0:
		bearing = Maths.turn_angle(bearing, wanted, most)
		return
	var middle = ship.heading + values.angle
	var from = Maths.clamped(Maths.wrap_degrees(bearing - middle), -half_arc, half_arc)
	var to = Maths.clamped(Maths.wrap_degrees(wanted - middle), -half_arc, half_arc)
	bearing = Maths.wrap_degrees(middle + Maths.clamped(to, from - most, from + most))
