extends Reference
# The space that ships fly in: open, wrapping or walled, about the origin.

const Maths = preload("../maths.gd")


# The image of a point that lies inside, if the arena wraps.
static func wrapped(point, tuning):
	if tuning.world_arena != tuning.WorldArena.WRAP:
		return point
	return Maths.Vec.new(
		point.x - tuning.world_width * floor(point.x / tuning.world_width + 0.5),
		point.y - tuning.world_height * floor(point.y / tuning.world_height + 0.5),
		point.z
	)


# From one point to the nearest image of another.
static func offset(from, to, tuning):
	return wrapped(to.minus(from), tuning)


# The squared length of that offset, seen from above. It makes no vector, which is slow in a loop.
static func planar_distance_squared(from, to, tuning):
	var x = to.x - from.x
	var y = to.y - from.y
	if tuning.world_arena == tuning.WorldArena.WRAP:
		x -= tuning.world_width * floor(x / tuning.world_width + 0.5)
		y -= tuning.world_height * floor(y / tuning.world_height + 0.5)
	return x * x + y * y


# Brings a ship or a target that has just moved back inside. A wall returns the share `bounce` of its outward velocity.
static func confine(mover, bounce, tuning):
	if tuning.world_arena != tuning.WorldArena.WALLS:
		mover.position = wrapped(mover.position, tuning)
		return
	var at = mover.position
	var velocity = mover.velocity
	var x = Maths.clamped(at.x, -tuning.world_width / 2.0, tuning.world_width / 2.0)
	var y = Maths.clamped(at.y, -tuning.world_height / 2.0, tuning.world_height / 2.0)
	if x == at.x and y == at.y:
		return
	mover.position = Maths.Vec.new(x, y, at.z)
	mover.velocity = Maths.Vec.new(
		-bounce * velocity.x if velocity.x * (at.x - x) > 0.0 else velocity.x,
		-bounce * velocity.y if velocity.y * (at.y - y) > 0.0 else velocity.y,
		velocity.z
	)
