extends Reference
# Lands one tick's beams, and then its shots, missiles and rams in order of time.

const Maths = preload("../maths.gd")
const Arena = preload("arena.gd")

# In a tie, in this order.
enum { SHOT, MISSILE, RAM }

var _fight  # the combats of the ships that fight together
var _bodies  # the targets, then the ships, then the projectiles that can be shot down
var _clock
var _rules  # the tuning whose arena and armour rule hold


func _init(fight, bodies):
	_fight = fight
	_bodies = bodies
	_clock = fight[0].clock
	_rules = fight[0].tuning


func resolve():
	for combat in _fight:
		for beam in combat.gun.beams:
			if beam.victim != null and beam.victim.alive:
				_burn(combat, beam)

	var contacts = _find_all()
	while contacts.size() > 0:
		var first = 0
		for index in range(contacts.size()):
			if _precedes(contacts[index], contacts[first]):
				first = index
		var contact = contacts[first]
		if _land(contact) or not _find_earliest(contact):
			contacts.remove(first)


func _burn(combat, beam):
	var weapon = beam.mount.weapon
	var damage = weapon.beam_damage * (1.0 - weapon.beam_falloff * beam.length / weapon.beam_range if beam.length > 0.0 else 1.0)
	var lost = beam.victim.suffer(damage, weapon.beam_vs_shield, weapon.beam_vs_hull, _clock.dt, _rules)
	_give_status(combat, weapon.beam_on_hit, beam.victim)
	_report(combat, beam.victim, lost, _clock.now)


func _find_all():
	var contacts = []
	for combat in _fight:
		if combat.gun.shots.size() > 0:
			combat.spatial_hash.build(_bodies, combat.gun.shots, combat.tuning, _clock.dt, combat.ship.body.team)
		for projectile in combat.gun.shots + combat.launcher.missiles:
			if not projectile.is_missile and combat.spatial_hash.near(projectile, _clock.dt).size() == 0:
				continue
			var kind = MISSILE if projectile.is_missile else SHOT
			var contact = {"kind": kind, "combat": combat, "mover": projectile, "fired_at": projectile.fired_at}
			if _find_earliest(contact):
				contacts.append(contact)
	for body in _bodies:
		if body.damage > 0.0:
			var contact = {"kind": RAM, "combat": null, "mover": body, "fired_at": 0.0}
			if _find_earliest(contact):
				contacts.append(contact)
	return contacts


func _precedes(one, other):
	if one.nanoseconds != other.nanoseconds:
		return one.nanoseconds < other.nanoseconds
	return one.kind < other.kind or (one.kind == other.kind and one.fired_at < other.fired_at)


# Fills in the first living enemy that the contact's mover touches, and when. False if there is none.
func _find_earliest(contact):
	var team = contact.mover.team if contact.kind == RAM else contact.combat.ship.body.team
	contact["victim"] = -1
	for index in _candidates(contact):
		var time = _touch_time(contact, _bodies[index]) if _bodies[index].is_enemy_of(team) else INF
		if time == INF:
			continue
		var nanoseconds = int(time * 1e9 + 0.5)  # whole, so that times within the tolerance tie
		if contact.victim < 0 or nanoseconds < contact.nanoseconds or (nanoseconds == contact.nanoseconds and index < contact.victim):
			contact["nanoseconds"] = nanoseconds
			contact.victim = index
	return contact.victim >= 0


func _candidates(contact):
	if contact.kind == SHOT:
		return contact.combat.spatial_hash.near(contact.mover, _clock.dt)
	if contact.kind == RAM or contact.mover.target == null:
		return range(_bodies.size())
	var index = _bodies.find(contact.mover.target)
	return [index] if index >= 0 else []


func _touch_time(contact, body):
	var mover = contact.mover
	if contact.kind == SHOT:
		return INF if mover.pierced.has(body) else contact.combat.gun.hit_time(mover, body, contact.combat.tuning, _clock)
	if contact.kind == MISSILE:
		if body.is_missile and body != mover.target:
			return INF
		return contact.combat.launcher.hit_time(mover, body, contact.combat.tuning, _clock)
	if not body.is_ship:
		return INF
	var offset = Arena.offset(mover.position, body.position, _rules)
	var time = Maths.contact_time(offset, body.velocity.minus(mover.velocity), body.radius + mover.radius)
	return time if time <= _clock.dt + Maths.TOLERANCE else INF


# False if the mover flies on and may hit another: it has pierced the victim, or that has died meanwhile.
func _land(contact):
	var victim = _bodies[contact.victim]
	var mover = contact.mover
	if not (mover.alive if contact.kind == RAM else mover.is_flying()):
		return true
	if not victim.alive:
		return false
	var time = Maths.least(_clock.now + contact.nanoseconds / 1e9, _clock.tick_end)
	if contact.kind == RAM:
		mover.alive = false
		_report(null, victim, victim.suffer(mover.damage, 1.0, 1.0, 1.0, _rules), time)
		return true
	_hit(contact.combat, mover, victim, time)
	return mover.spent


func _hit(combat, projectile, victim, time):
	var weapon = projectile.weapon(combat.tuning)
	var kind = "missile_" if projectile.is_missile else "gun_"
	var damage = weapon.get(kind + "damage")
	var vs_shield = weapon.get(kind + "vs_shield")
	var vs_hull = weapon.get(kind + "vs_hull")
	if projectile.is_missile or projectile.pierced.size() >= weapon.gun_pierce:
		projectile.spend()
	else:
		projectile.pierced.append(victim)
	if not projectile.is_missile and weapon.gun_falloff > 0.0:
		damage *= 1.0 - weapon.gun_falloff * Maths.least((time - projectile.fired_at) / weapon.gun_lifetime, 1.0)
	if victim.is_ship:
		victim.knock_back = victim.knock_back.plus(projectile.velocity.planar().unit().times(weapon.get(kind + "knock_back")))
	var lost = victim.suffer(damage, vs_shield, vs_hull, 1.0, _rules)
	_give_status(combat, weapon.get(kind + "on_hit"), victim)
	_report(combat, victim, lost, time, projectile)

	var radius = weapon.get(kind + "blast_radius")
	var centre = _position_at(projectile, time)
	for body in _bodies if radius > 0.0 else []:
		var gap = Maths.greatest(0.0, Arena.offset(centre, _position_at(body, time), _rules).length() - body.radius)
		if gap < radius and body != victim and body.is_enemy_of(combat.ship.body.team):
			_report(combat, body, body.suffer(damage * (1.0 - gap / radius), vs_shield, vs_hull, 1.0, _rules), time)


func _give_status(attacker, id, victim):
	for combat in _fight if id != "" and victim.alive else []:
		if combat.ship.body == victim:
			combat.ship.effects.give_status(id, attacker)


func _position_at(mover, time):
	return mover.position.ahead(mover.velocity, time - _clock.now)


func _report(attacker, body, lost, time, projectile = null):
	body.struck_at = time
	var is_lethal = not body.alive  # now, since a listener may change it
	if attacker != null:
		attacker.report_attack(body, projectile, is_lethal)
	for combat in _fight:
		if combat.ship.body == body:
			combat.report_damage(lost, is_lethal)
