extends SceneTree
# Godot runs this in place of a project's main loop. It starts the game as usual, with the link beside it.


func _initialize():
	# An internal child is hidden from a game that looks through the root's children.
	root.add_child(preload("link.gd").new(), false, Node.INTERNAL_MODE_BACK)
	if change_scene_to_file(ProjectSettings.get_setting("application/run/main_scene")) != OK:
		quit(1)
