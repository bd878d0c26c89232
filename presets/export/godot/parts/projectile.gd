extends Reference
# A shot or a missile.

var position
var velocity
var fired_at = 0.0
var spent = false
var is_missile = false
var weapon_id = ""  # a key of the tuning's `weapons`, or else its own gun or missile
var values = null  # its ship's as it left, with the effects of that moment
var body = null  # if it can be shot down
var pierced = []  # the bodies that a shot has passed through

# Only a missile has these.
var direction
var carried  # from the ship, for life
var target = null  # none if it was launched without a lock; for an interceptor, the body of a missile


func is_flying():
	return not spent and (body == null or body.alive)


func weapon(tuning):
	if values != null:
		tuning = values
	return tuning.weapons.get(weapon_id, tuning)


# Takes it out of the fight.
func spend():
	spent = true
	if body != null:
		body.alive = false
