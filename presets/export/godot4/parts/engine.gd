extends RefCounted
# The calls that differ between Godot 3 and Godot 4.

const LEFT_TRIGGER = JOY_AXIS_TRIGGER_LEFT
const RIGHT_TRIGGER = JOY_AXIS_TRIGGER_RIGHT


# Null, and nothing is logged, if it is not JSON.
static func parse(text):
	var json = JSON.new()
	return json.data if json.parse(text) == OK else null


static func read_text(path):
	var file = FileAccess.open(path, FileAccess.READ)
	return file.get_as_text() if file != null else ""


# Null if it cannot be.
static func open_to_write(path):
	return FileAccess.open(path, FileAccess.WRITE)


# By its place on a US keyboard, whatever the layout.
static func is_key_held(key):
	return Input.is_physical_key_pressed(key)


static func is_mouse_held():
	return Input.is_mouse_button_pressed(MOUSE_BUTTON_LEFT)


static func redraw(item):
	item.queue_redraw()


static func listen(source, signal_name, listener, method):
	source.connect(signal_name, Callable(listener, method))
