extends Reference
# Lists each target in every cell from which a shot could touch it in this tick, so that a shot needs to look in
# one cell only.

const Maths = preload("maths.gd")

const MOST_CELLS_ACROSS = 8.0  # a wider target is tested against every shot instead
const ROW_STRIDE = 1000003  # cells that share a key merely cost a test
const ROUNDING = 1e-4  # a generous share for what is lost in Godot's 32-bit rectangles

var _cells = {}
var _loose = []
var _cell_size = 1.0


# It leaves out the targets of `team`, and those that are far from every shot.
func build(targets, shots, tuning, dt, team = null):
	_cells.clear()
	_loose.clear()
	var fastest = 0.0
	var widest = 0.0
	var box = Rect2(shots[0].position.x, shots[0].position.y, 0.0, 0.0) if shots.size() > 0 else Rect2()
	for shot in shots:
		var squared = shot.velocity.length_squared()
		var radius = shot.weapon(tuning).gun_radius
		fastest = squared if squared > fastest else fastest
		widest = radius if radius > widest else widest
		box = box.expand(Vector2(shot.position.x, shot.position.y))
	var half = dt / 2.0 + Maths.TOLERANCE
	var margin = widest + sqrt(fastest) * half + 1e-6
	_cell_size = tuning.polling_cell_size if tuning.polling_cell_size > 0.0 else 2.2 * (tuning.target_radius + margin)
	box = box.grow(margin + ROUNDING * (box.position.length() + box.size.length()))
	var wraps = tuning.world_arena == tuning.WorldArena.WRAP
	var tests_all = tuning.polling_method == tuning.PollingMethod.ALL_PAIRS

	for index in range(targets.size()):
		var target = targets[index]
		if not target.alive or target.team == team:
			continue
		var x = target.position.x + target.velocity.x * half
		var y = target.position.y + target.velocity.y * half
		var reach = target.radius + target.velocity.length() * half + margin
		if abs(target.position.z + target.velocity.z * half) > reach:
			continue
		if tests_all or (wraps and _is_at_seam(x, y, reach + margin, tuning)):
			_loose.append(index)
		elif not box.grow(reach).has_point(Vector2(x, y)):
			continue
		elif 2.0 * reach > MOST_CELLS_ACROSS * _cell_size:
			_loose.append(index)
		else:
			_insert(index, x, y, reach)


# Indices of the targets that the shot may touch in this tick.
func near(shot, dt):
	if _cells.size() == 0:
		return _loose
	var column = _cell(shot.position.x + shot.velocity.x * dt / 2.0)
	var row = _cell(shot.position.y + shot.velocity.y * dt / 2.0)
	var key = column + row * ROW_STRIDE
	return _cells[key] + _loose if _cells.has(key) else _loose


# Whether a shot on the far side of a wrapping arena could touch it.
func _is_at_seam(x, y, reach, tuning):
	return abs(x) + reach >= tuning.world_width / 2.0 or abs(y) + reach >= tuning.world_height / 2.0


func _insert(index, x, y, reach):
	var columns = range(_cell(x - reach), _cell(x + reach) + 1)
	for row in range(_cell(y - reach), _cell(y + reach) + 1):
		for column in columns:
			var key = column + row * ROW_STRIDE
			if not _cells.has(key):
				_cells[key] = []
			_cells[key].append(index)


func _cell(coordinate):
	return int(floor(coordinate / _cell_size))
