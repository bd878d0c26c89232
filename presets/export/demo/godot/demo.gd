extends Node2D
# A field of targets about the ship, over a field of stars. Take from it whatever your game can use.

const Godot = preload("driftlab/parts/engine.gd")
const Rock = preload("demo_rock.gd")

const TARGETS = 16
const NEAREST = 250.0  # pixels from the ship at which a target appears
const FARTHEST = 1100.0  # and beyond which it is replaced
const STAR_TILE = 1800.0  # wider than the view, so that stars repeat out of sight

var kills = 0

var _stars = []  # x and y within the tile, and z for the share of the ship's speed at which it passes


func _ready():
	for _star in range(220):
		_stars.append(Vector3(randf() * STAR_TILE, randf() * STAR_TILE, 0.2 + 0.6 * randf()))
	Godot.listen($Ship.combat, "killed", self, "_count_kill")


func _process(_delta):
	var ship = $Ship.combat.ship
	if not ship.body.alive:
		ship.restore()
	for rock in $Targets.get_children():
		if rock.global_position.distance_to($Ship.global_position) > FARTHEST and _is_open():
			rock.queue_free()
	if $Targets.get_child_count() < TARGETS:
		_add_target()
	$Hud/Status.text = "Speed %.0f    Hull %.0f    Shield %.0f    Energy %.0f    Kills %d" % [
		ship.velocity.length(), ship.hull(), ship.shield(), ship.energy(), kills
	]
	Godot.redraw(self)


func _draw():
	var centre = $Ship.global_position
	for star in _stars:
		var place = Vector2(star.x, star.y) - centre * star.z
		var in_tile = Vector2(fposmod(place.x, STAR_TILE), fposmod(place.y, STAR_TILE))
		draw_circle(centre + in_tile - Vector2.ONE * STAR_TILE / 2.0, 0.6 + 1.6 * star.z, Color(0.8, 0.85, 1.0, star.z))
	if not _is_open():
		var size = Vector2($Ship.world_width, $Ship.world_height)
		draw_rect(Rect2(-size / 2.0, size), Color(0.3, 0.4, 0.55), false)
	_draw_locks(centre)
	_draw_ship(centre)


func _draw_locks(centre):
	var combat = $Ship.combat
	if not combat.launcher.has_lock_on(combat.ship, $Ship):
		return
	var violet = Color(0.72, 0.57, 1.0)
	var offset = $Ship.to_godot($Ship.Maths.direction_of(combat.ship.aim)) * $Ship.lock_on_offset
	draw_arc(centre + offset, $Ship.lock_on_radius, 0.0, TAU, 96, Color(violet.r, violet.g, violet.b, 0.4), 2.0)
	for target in combat.launcher.locks:
		draw_arc($Ship.place_of(target), target.radius + 10.0, 0.0, TAU, 5, violet, 2.0)


func _draw_ship(centre):
	var ship = $Ship.combat.ship
	var size = max($Ship.ship_radius, 12.0)
	var flame = $Ship.to_godot(ship.burn) * size * 2.2
	draw_line(centre, centre - flame, Color(1.0, 0.6, 0.2), size / 3.0)
	var hull = []
	for corner in [Vector2(1.3, 0.0), Vector2(-0.9, 0.8), Vector2(-0.5, 0.0), Vector2(-0.9, -0.8)]:
		hull.append($Ship.to_global(corner * size))
	draw_colored_polygon(hull, Color(0.4, 0.8, 1.0))
	for mount in ship.mounts:
		if mount.aims():
			var base = centre + $Ship.to_godot(mount.origin(ship).minus(ship.position))
			draw_line(base, base + $Ship.to_godot($Ship.Maths.direction_of(mount.bearing)) * size * 0.8, Color(1, 1, 1), 2.0)


func _is_open():
	return $Ship.world_arena == $Ship.WorldArena.OPEN


func _add_target():
	var rock = Rock.new()
	rock.pilot_path = $Ship.get_path()
	rock.position = $Ship.global_position + Vector2(NEAREST + 400.0 * randf(), 0.0).rotated(TAU * randf())
	rock.velocity = Vector2(15.0 + 45.0 * randf(), 0.0).rotated(TAU * randf())
	rock.radius = max($Ship.target_radius, 14.0 + 16.0 * randf())
	# Only a missile reaches a target that is deep below the ship.
	if randf() < 0.3 and $Ship.combat.launcher.has_lock_on($Ship.combat.ship, $Ship):
		rock.depth = 0.5 * $Ship.lock_on_camera_height
	$Targets.add_child(rock)


func _count_kill(_target):
	kills += 1
