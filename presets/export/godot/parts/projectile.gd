extends Reference
# A shot or a missile.

var position
var velocity
var fired_at = 0.0
var spent = false
var is_missile = false
var weapon_id = ""  # a key of the tuning's `weapons`, or else its own gun or missile

# Only a missile has these.
var direction
var carried  # from the ship, for life
var target = null  # none if it was launched without a lock; for an interceptor, the body of a missile
var body = null  # if it can be shot down


func is_flying():
	return not spent and (body == null or body.alive)


func weapon(tuning):
	return tuning.weapons.get(weapon_id, tuning)
