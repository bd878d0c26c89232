extends Reference
# What the pilot asks for. Give raw axes: the ship has a ramp of its own.

const TRIGGER_BITS = {
	"{{trigger}}": {{bit}},
}

var thrust_x = 0.0  # -1..1
var thrust_y = 0.0  # -1..1, up or forward
var turn = 0.0  # -1..1, counter-clockwise
var turn_toward_aim = false
var aim = 0  # one of Aim in bodies.gd
var aim_angle = 0.0  # degrees, for Aim.ANGLE
var {{name}} = false  # the {{trigger}} trigger


# The triggers that are held, as a sum of TRIGGER_BITS.
func held():
	var bits = 0
	bits |= TRIGGER_BITS.{{trigger}} if {{name}} else 0
	return bits


static func bits_of(primary, secondary):
	return (TRIGGER_BITS.primary if primary else 0) | (TRIGGER_BITS.secondary if secondary else 0)
