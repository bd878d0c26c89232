extends RefCounted
# Tells which node is the player's ship.

const LEAST_SCORE = 2

var _scores = {}  # by instance id, in the order in which they came


# `has_handling` is whether it holds one of the ship's linked numbers. A component stands for the body that it is on.
func consider(node, has_handling):
	var body = node
	while has_handling and body != null and not (body is Node2D):
		body = body.get_parent()
	if not (body is Node2D):
		return
	var names = ("%s %s %s" % [body.name, body.scene_file_path.get_file(), body.get_groups()]).to_lower()
	var score = 8 if has_handling else 0
	score += 2 if "player" in names else (1 if "ship" in names else 0)
	score += 1 if body is CollisionObject2D else 0
	if score >= LEAST_SCORE and body.get_script() != null:
		score += 1 if body is PhysicsBody2D else 0
		score += 2 if not body.find_children("*", "Camera2D", false, false).is_empty() else 0
	elif not has_handling:
		return
	_scores[body.get_instance_id()] = maxi(score, _scores.get(body.get_instance_id(), 0))


# Null if there is none. Of equals it is the first.
func best():
	var ship = null
	for id in _scores.keys():
		var node = instance_from_id(id)
		if node == null:
			_scores.erase(id)
		elif node.is_inside_tree() and (ship == null or _scores[id] > _scores[ship.get_instance_id()]):
			ship = node
	return ship
