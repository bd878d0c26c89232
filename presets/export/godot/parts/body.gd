extends Reference
# Something to shoot at: a target, a ship's hull, or a projectile that can be shot down.
# A target coasts; set its velocity or position whenever your game steers it.

const Maths = preload("../maths.gd")
const Arena = preload("arena.gd")

var position = Maths.Vec.new()
var velocity = Maths.Vec.new()
var radius = 10.0
var health = 1.0
var damage_taken = 0.0
var alive = true
var team = 1  # weapons see only the bodies of other teams
var node = null  # whatever your game wants to find again when this is hit
var damage = 0.0  # above 0, it deals this to an enemy ship that it touches, and dies

var is_ship = false
var is_missile = false  # or a shot with health
var is_shot = false
var defence = null  # of a missile: what point defences are doing about it
var armour = 0.0
var vulnerability = 1.0  # a factor on every hit
var visible_within = 0.0  # above 0, enemies that are farther off cannot aim at it
var shield_capacity = 0.0
var shield_lost = 0.0
var struck_at = -INF  # s
var knock_back = Maths.Vec.new()  # the momentum of this tick's hits

# For showing locks. Where several ships look, the times are those of the last.
var in_circle_since = INF
var locked_since = 0.0
var missiles_inbound = 0


func is_enemy_of(other_team):
	return alive and team != other_team


func touches_plane(shot_radius):
	return abs(position.z) <= radius + shot_radius


func is_visible_from(point, tuning):
	return visible_within <= 0.0 or Arena.offset(point, position, tuning).length_squared() <= visible_within * visible_within


# Takes `amount` from a weapon, or that much a second from a beam, and returns what it has lost.
func suffer(amount, vs_shield, vs_hull, seconds, tuning):
	amount *= vulnerability
	var shield = shield_capacity - shield_lost
	var asked = amount * seconds * vs_shield
	var absorbed = 0.0 if shield <= 0.0 else (1.0 if asked <= shield else shield / asked)
	var hull_loss = (1.0 - absorbed) * seconds * _after_armour(amount * vs_hull, tuning)
	# Exactly empty, since even a sliver of shield stops a weapon that does it no damage.
	shield_lost = shield_lost + asked if asked < shield - 1e-12 * shield_capacity else shield_capacity
	return Maths.least(asked, shield) + lose_health(hull_loss)


# Past shield and armour. Returns what it has lost.
func lose_health(amount):
	var lost = Maths.least(amount, health - damage_taken)
	damage_taken += amount
	alive = health - damage_taken > 1e-9 * health  # the sliver lets ten hits of 0.1 kill a health of 1
	return lost


func _after_armour(hit, tuning):
	if tuning.world_armour_rule == tuning.WorldArmourRule.PERCENT:
		return hit * Maths.greatest(0.0, 1.0 - armour / 100.0)
	if tuning.world_armour_rule == tuning.WorldArmourRule.RATIO:
		return hit * Maths.greatest(0.15, hit / (hit + armour)) if hit > 0.0 else 0.0
	return Maths.greatest(0.0, hit - armour)
