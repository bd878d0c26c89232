extends Reference
# x is right, y is UP, z is depth below the ship's plane. Angles are in degrees, counter-clockwise from +x.
# Godot's own vectors hold 32-bit floats, and in Godot 3 so do float(), min() and max(), so the logic uses none.

const Vec = preload("parts/vec.gd")

const RADIANS_PER_DEGREE = PI / 180.0
const TOLERANCE = 1e-9  # seconds within which two times are the same


static func least(a, b):
	return b if b < a else a


static func greatest(a, b):
	return b if b > a else a


static func clamped(value, low, high):
	return greatest(low, least(value, high))


# Into (-180, 180].
static func wrap_degrees(angle):
	var rest = fmod(angle, 360.0)
	if rest > 180.0:
		return rest - 360.0
	return rest + 360.0 if rest <= -180.0 else rest


# The short way round, by no more than `most` degrees.
static func turn_angle(from, to, most):
	var remaining = wrap_degrees(to - from)
	return to if abs(remaining) <= most else wrap_degrees(from + sign(remaining) * most)


# Exact on the four axes.
static func direction_of(angle):
	var quarters = int(round(angle / 90.0))
	var radians = (angle - 90.0 * quarters) * RADIANS_PER_DEGREE
	var side = -1.0 if quarters & 2 else 1.0
	if quarters & 1:
		return Vec.new(-sin(radians) * side, cos(radians) * side)
	return Vec.new(cos(radians) * side, sin(radians) * side)


static func angle_of(direction, otherwise):
	if direction.x == 0.0 and direction.y == 0.0:
		return otherwise
	return wrap_degrees(atan2(direction.y, direction.x) / RADIANS_PER_DEGREE)


static func rotate_about(from, axis, radians):
	var along = axis.times(axis.dot(from))
	return along.plus(from.minus(along).times(cos(radians))).plus(axis.cross(from).times(sin(radians))).unit()


# A goal exactly behind starts counter-clockwise.
static func turn_toward(from, goal, max_radians):
	var to = goal.unit()
	if to.is_zero():
		return from
	var normal = from.cross(to)
	if atan2(normal.length(), from.dot(to)) <= max_radians:
		return to
	if normal.length() > 1e-12:
		return rotate_about(from, normal.unit(), max_radians)
	if from.dot(to) > 0.0:
		return from
	var side = Vec.new(0.0, 1.0) if from.left().is_zero() else from.left().unit()
	return rotate_about(from, from.cross(side), max_radians)


# In both quadratics, offset and velocity are the target's less the other body's, and INF means never.


# Seconds until two spheres first touch.
static func contact_time(offset, velocity, radius_sum):
	var gap = offset.length_squared() - radius_sum * radius_sum
	if gap <= 0.0:
		return 0.0
	var closing = -offset.dot(velocity)
	if closing <= 0.0:
		return INF
	# Equal to b^2 - ac, in which a small radius drowns when the target is far away.
	var discriminant = velocity.length_squared() * (radius_sum * radius_sum) - offset.cross(velocity).length_squared()
	return gap / (closing + sqrt(discriminant)) if discriminant >= 0.0 else INF


# The earliest time at which a body that leaves at this speed can meet the target.
static func lead_time(offset, velocity, speed):
	var c = offset.length_squared()
	if c == 0.0:
		return 0.0
	var a = velocity.length_squared() - speed * speed
	var half_b = offset.dot(velocity)
	var discriminant = half_b * half_b - a * c
	if speed == 0.0 or discriminant < 0.0:
		return INF
	# This form subtracts no near-equal numbers, so equal speeds have their true answer.
	var q = -(half_b + (-1.0 if half_b < 0.0 else 1.0) * sqrt(discriminant))
	return least(c / q if q > 0.0 else INF, q / a if q * a > 0.0 else INF)


# Along the lead, or straight at the target if there is none. Not normalised.
static func lead_direction(offset, velocity, speed):
	var time = lead_time(offset, velocity, speed)
	return offset.ahead(velocity, time) if time < INF else offset
