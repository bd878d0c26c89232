extends Reference
# A vector of 64-bit numbers. It is never changed in place.

var x
var y
var z


func _init(across = 0.0, up = 0.0, down = 0.0):
	x = across
	y = up
	z = down


func plus(v):
	return get_script().new(x + v.x, y + v.y, z + v.z)


func minus(v):
	return get_script().new(x - v.x, y - v.y, z - v.z)


# Where this is after moving at velocity `v` for that long.
func ahead(v, seconds):
	return get_script().new(x + v.x * seconds, y + v.y * seconds, z + v.z * seconds)


func times(k):
	return get_script().new(x * k, y * k, z * k)


func over(k):
	return get_script().new(x / k, y / k, z / k)


func dot(v):
	return x * v.x + y * v.y + z * v.z


func cross(v):
	return get_script().new(y * v.z - v.y * z, z * v.x - v.z * x, x * v.y - v.x * y)


func length_squared():
	return x * x + y * y + z * z


func length():
	return sqrt(length_squared())


func is_zero():
	return x == 0.0 and y == 0.0 and z == 0.0


func planar():
	return get_script().new(x, y)


func left():
	return get_script().new(-y, x)


func unit():
	return over(length()) if length() > 0.0 else get_script().new()


func limited(limit):
	return times(limit / length()) if length() > limit else self
