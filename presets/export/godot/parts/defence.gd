extends Reference
# What point defences are doing about one missile, so that they share the missiles out. Times are in seconds.

const Maths = preload("../maths.gd")
const Arena = preload("arena.gd")

# A point defence picks one of the least covered.
enum { UNCOVERED, RESERVED, DOOMED }

var victim = null  # the ship or target that the missile homes on

var _damage_due = 0.0  # that it will have taken in all, if the shots and interceptors on their way hit
var _due_at = -INF  # after this they have missed
var _damage_reserved = 0.0  # likewise once the mounts that have picked it in this tick have fired
var _reserved_at = -INF
var _beam = 0  # the instance id of the last mount whose beam was on it
var _beam_until = -INF
var _beam_kills_at = INF  # if that stays on


# As that mount of the ship sees it. `missile` is the missile's body. A beam does not count its own damage.
func cover(missile, mount, ship, tuning, now):
	if _is_lethal(_expected(missile, now), missile) and _is_in_time(_due_at - now, missile, ship, tuning):
		return DOOMED
	var is_burning = _beam != mount.get_instance_id() and now <= _beam_until + Maths.TOLERANCE
	if is_burning and _is_in_time(_beam_kills_at - now, missile, ship, tuning):
		return DOOMED
	return RESERVED if _reserved_at == now and _is_lethal(_damage_reserved, missile) else UNCOVERED


# `firing` has the damage that a mount should do, and the seconds until it has done so.
func reserve(missile, firing, ship, tuning, now):
	if firing.damage > 0.0 and _is_in_time(firing.seconds, missile, ship, tuning):
		var before = _damage_reserved if _reserved_at == now else 0.0
		_damage_reserved = Maths.greatest(before, _expected(missile, now)) + firing.damage
		_reserved_at = now


func note(missile, firing, mount, clock):
	if firing.damage == 0.0:
		return
	if mount.kind == "beam":
		_beam = mount.get_instance_id()
		_beam_until = clock.tick_end
		_beam_kills_at = clock.now + firing.seconds
	else:
		_damage_due = _expected(missile, clock.now) + firing.damage
		_due_at = Maths.greatest(_due_at, clock.now + firing.seconds)


func _expected(missile, now):
	var is_due = now <= _due_at + Maths.TOLERANCE
	return Maths.greatest(_damage_due, missile.damage_taken) if is_due else missile.damage_taken


func _is_lethal(damage, missile):
	return missile.health - damage <= 1e-9 * missile.health


# Whether the missile cannot have arrived so soon: at its victim, or if it has none, at the ship.
func _is_in_time(seconds, missile, ship, tuning):
	var goal = victim if victim != null and victim.alive else ship.body
	var gap = Arena.offset(missile.position, goal.position, tuning).length() - goal.radius - missile.radius
	return seconds * missile.velocity.minus(goal.velocity).length() <= gap
