extends Reference

const Maths = preload("maths.gd")
const Arena = preload("parts/arena.gd")
const Mount = preload("parts/mount.gd")

const ENERGY_TOLERANCE = 1e-9

var position = Maths.Vec.new()
var velocity = Maths.Vec.new()
var heading = 0.0  # degrees
var aim = 0.0  # degrees
var burn = Maths.Vec.new()  # the engine's push in the last tick, where 1 is full thrust: for the flame
var enemy = null  # the body that its mounts lead, while it aims by Aim.LEAD
var body = preload("parts/body.gd").new()  # the ship as weapons see it, with its team
var mounts = []
var effects = preload("parts/effects.gd").new()
var values = null  # what it flies with: reads as its tuning does, with its parts, abilities and statuses on the numbers
var is_overheated = false

var _throttle = Maths.Vec.new()
var _turning = 0.0  # degrees a second
var _last_turn = 0.0  # degrees, in the last tick
var _forward = Maths.Vec.new(1.0)
var _heading_of_forward = 0.0
var _has_abilities = false
var _now = 0.0  # s
var _spent_at = -INF  # s at which it last spent energy
var _energy_capacity = 0.0
var _energy_spent = 0.0


func _init():
	body.is_ship = true
	body.team = 0


func hull():
	return Maths.greatest(0.0, body.health - body.damage_taken)


func shield():
	return body.shield_capacity - body.shield_lost


func energy():
	return _energy_capacity - _energy_spent


# The unit vector along its heading.
func forward():
	if heading != _heading_of_forward:
		_heading_of_forward = heading
		_forward = Maths.direction_of(heading)
	return _forward


# Brings it back to life, at rest, with hull, shield, energy and magazines full.
func restore():
	body.alive = true
	body.damage_taken = 0.0
	body.shield_lost = 0.0
	_energy_spent = 0.0
	is_overheated = false
	_turning = 0.0
	_last_turn = 0.0
	velocity = Maths.Vec.new()
	mounts.clear()
	effects.statuses.clear()
	effects.active = []


# For when it goes by another clock from now on.
func forget_times():
	body.struck_at = -INF
	_spent_at = -INF
	effects.statuses.clear()
	for mount in mounts:
		mount.is_running = false
		mount.since = -INF
		mount.held_since = INF


# Takes on the tuning's hull, shield, energy, parts and mounts, which may change at any time.
func fit(tuning):
	values = effects.values_of(tuning)
	body.radius = values.ship_radius
	body.health = values.ship_hull
	body.armour = values.ship_armour
	body.vulnerability = values.ship_damage_taken
	body.visible_within = values.ship_visible_within
	body.shield_capacity = values.shield_capacity
	body.shield_lost = Maths.least(body.shield_lost, body.shield_capacity)
	_energy_capacity = values.energy_capacity
	_energy_spent = Maths.least(_energy_spent, _energy_capacity)
	_has_abilities = false
	mounts.resize(tuning.mounts.size())
	for index in range(mounts.size()):
		var entry = tuning.mounts[index]
		if mounts[index] == null or mounts[index].values.weapon != entry.weapon:
			mounts[index] = Mount.new()
			mounts[index].bearing = Maths.wrap_degrees(heading + entry.angle)
		mounts[index].fit(entry, values)
		_has_abilities = _has_abilities or mounts[index].kind == "ability"


# Works its abilities and statuses for one tick. If they change its hull or a capacity, what is left of that stays.
func update_effects(held, combat):
	_now = combat.clock.now
	if not _has_abilities and effects.statuses.size() == 0 and effects.active.size() == 0:
		return
	if not effects.update(held, self, combat):
		return
	var losses = [body.damage_taken, body.shield_lost, _energy_spent]
	var former = [body.health, body.shield_capacity, _energy_capacity]
	fit(combat.tuning)
	body.damage_taken = _loss_after(losses[0], former[0], body.health)
	body.shield_lost = _loss_after(losses[1], former[1], body.shield_capacity)
	_energy_spent = _loss_after(losses[2], former[2], _energy_capacity)


# Returns the hull that it has lost by burning.
func regenerate(tuning, clock):
	_now = clock.now
	if _spent_at + tuning.energy_delay <= _now + Maths.TOLERANCE:
		_energy_spent = Maths.greatest(0.0, _energy_spent - tuning.energy_regen * clock.dt)
	if is_overheated:
		is_overheated = energy() + ENERGY_TOLERANCE < tuning.energy_restart * _energy_capacity
	if body.struck_at + tuning.shield_delay <= _now + Maths.TOLERANCE:
		body.shield_lost = Maths.greatest(0.0, body.shield_lost - tuning.shield_regen * clock.dt)
	var repair = tuning.ship_repair * clock.dt
	if repair < 0.0:
		return body.lose_health(-repair)
	body.damage_taken = Maths.greatest(0.0, body.damage_taken - repair)
	return 0.0


func can_pay(cost):
	return cost == 0.0 or (not is_overheated and cost <= energy() + ENERGY_TOLERANCE)


# Takes the energy if the ship can pay it. If not, the ship may overheat.
func spend_energy(cost):
	if not can_pay(cost):
		is_overheated = values != null and values.energy_restart > 0.0
		return false
	if cost > 0.0:
		_energy_spent = Maths.least(_energy_spent + cost, _energy_capacity)
		_spent_at = _now
	return true


# Turns the ship and changes its velocity for one tick. It does not move it.
func steer(controls, tuning, dt):
	var by_nose = tuning.ship_steering == tuning.ShipSteering.NOSE
	var speed_before = velocity.length()
	var engine_heading = _turn_and_point_engine(controls, tuning, dt) if by_nose else heading

	var max_change = dt / tuning.ship_input_ramp if tuning.ship_input_ramp > 0.0 else INF
	_throttle = Maths.Vec.new(
		_ramp(_throttle.x, controls.thrust_x, max_change), _ramp(_throttle.y, controls.thrust_y, max_change)
	)
	burn = _throttle.limited(1.0) if tuning.ship_limit_diagonal else _throttle
	if by_nose:
		var along = forward() if engine_heading == heading else Maths.direction_of(engine_heading)
		var ahead = burn.y * tuning.ship_reverse_thrust if burn.y < 0.0 else burn.y
		burn = along.times(ahead).ahead(along.left(), -(burn.x * tuning.ship_strafe_thrust))

	var has_drag = tuning.ship_drag_when == tuning.ShipDragWhen.ALWAYS or not burn.is_zero()
	var most = tuning.ship_thrust / tuning.ship_mass * dt
	var push = burn.times(most)
	if _seeks_velocity(tuning) and not burn.is_zero():
		push = burn.times(tuning.ship_max_speed).minus(velocity).limited(most)
	_accelerate(push, tuning.ship_drag * dt if has_drag else 0.0, tuning)
	_slow_by(tuning.ship_friction * dt)
	_slow_by(tuning.ship_brake * dt if burn.is_zero() else 0.0)
	if tuning.ship_limit_speed and not _seeks_velocity(tuning) and tuning.ship_overspeed_decay > 0.0:
		velocity = velocity.limited(Maths.greatest(tuning.ship_max_speed, speed_before - tuning.ship_overspeed_decay * dt))
	limit_speed(tuning)


# A soft limit does nothing here.
func limit_speed(tuning):
	if tuning.ship_limit_speed and not _seeks_velocity(tuning) and tuning.ship_overspeed_decay == 0.0:
		velocity = velocity.limited(tuning.ship_max_speed)


func place_body():
	body.position = position
	body.velocity = velocity


func move(tuning, dt):
	if body.alive:
		position = position.ahead(velocity, dt)
		if not body.knock_back.is_zero():
			velocity = velocity.plus(body.knock_back.over(tuning.ship_mass))
		Arena.confine(self, 0.0, tuning)
	else:
		velocity = Maths.Vec.new()
		burn = velocity
	if not body.knock_back.is_zero():
		body.knock_back = Maths.Vec.new()
	place_body()


# Its input then names a velocity, as a share of the max speed, which is no limit.
func _seeks_velocity(tuning):
	return tuning.ship_seek_velocity and tuning.ship_limit_speed and tuning.ship_steering == tuning.ShipSteering.DIRECT


func _loss_after(loss, former_most, most):
	return loss if most == former_most else Maths.greatest(0.0, most - (former_most - loss))


func _slow_by(loss):
	if loss > 0.0:
		velocity = velocity.limited(Maths.greatest(0.0, velocity.length() - loss))


func _accelerate(push, loss, tuning):
	var kept = Maths.greatest(0.0, 1.0 - loss)
	if tuning.ship_drag_law == tuning.ShipDragLaw.UNITY_3D:
		velocity = velocity.plus(push).times(kept)
	elif tuning.ship_drag_law == tuning.ShipDragLaw.GODOT:
		velocity = velocity.times(kept).plus(push)
	else:
		velocity = velocity.plus(push).over(1.0 + loss)


# Returns the heading that the engine pushes along.
func _turn_and_point_engine(controls, tuning, dt):
	var before = heading
	_turn(controls, tuning, dt)
	var lag = tuning.ship_thrust_lag
	if lag == 0:
		return heading
	var turn_before = _last_turn
	_last_turn = Maths.wrap_degrees(heading - before)
	return before if lag == 1 else before - turn_before


func _turn(controls, tuning, dt):
	var spins_on = tuning.ship_turn_drag > 0.0 and not controls.turn_toward_aim
	if spins_on and controls.turn == 0.0:
		_turning *= 1.0 - Maths.least(1.0, tuning.ship_turn_drag * dt)
		heading = Maths.wrap_degrees(heading + _turning * dt)
		return
	if tuning.ship_turn_acceleration > 0.0 or tuning.ship_turn_damping > 0.0:
		_turn_gradually(controls, tuning, dt)
		return
	_turning = controls.turn * tuning.ship_turn_rate if spins_on else 0.0
	var most = tuning.ship_turn_rate * dt
	if controls.turn_toward_aim:
		heading = Maths.turn_angle(heading, aim, most)
	else:
		heading = Maths.wrap_degrees(heading + controls.turn * most)


func _turn_gradually(controls, tuning, dt):
	var is_damped = tuning.ship_turn_damping > 0.0
	var share = Maths.least(1.0, tuning.ship_turn_damping * dt) if is_damped else 1.0  # of the gap, in one tick
	var wanted = controls.turn * tuning.ship_turn_rate
	if controls.turn_toward_aim:
		wanted = _rate_to_turn_by(Maths.wrap_degrees(aim - heading), tuning, dt)
		if is_damped:
			wanted = Maths.clamped(_turning + (wanted - _turning) / share, -tuning.ship_turn_rate, tuning.ship_turn_rate)
	var most = tuning.ship_turn_acceleration * dt if tuning.ship_turn_acceleration > 0.0 else INF
	_turning += Maths.clamped((wanted - _turning) * share, -most, most)
	heading = Maths.wrap_degrees(heading + _turning * dt)


# The fastest rate from which the nose can still stop after `degrees`.
func _rate_to_turn_by(degrees, tuning, dt):
	var damped = tuning.ship_turn_damping * tuning.ship_turn_rate
	var limited = tuning.ship_turn_acceleration
	var step = (Maths.least(damped, limited) if damped > 0.0 and limited > 0.0 else damped + limited) * dt
	if step == 0.0:  # it cannot turn at all
		return 0.0
	var rate = abs(degrees) / dt
	var ticks = floor((sqrt(1.0 + 8.0 * rate / step) - 1.0) / 2.0)
	return sign(degrees) * Maths.least(rate / (ticks + 1.0) + step * ticks / 2.0, tuning.ship_turn_rate)


func _ramp(axis, command, max_change):
	if axis * command < 0.0:
		axis = 0.0
	if abs(command - axis) <= max_change * (1.0 + 1e-9):
		return command
	return axis + sign(command - axis) * max_change
