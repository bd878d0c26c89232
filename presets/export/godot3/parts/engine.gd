extends Reference
# The calls that differ between Godot 3 and Godot 4.

const LEFT_TRIGGER = JOY_ANALOG_L2
const RIGHT_TRIGGER = JOY_ANALOG_R2


# Null, and nothing is logged, if it is not JSON.
static func parse(text):
	return parse_json(text) if validate_json(text) == "" else null


static func read_text(path):
	var file = File.new()
	return file.get_as_text() if file.open(path, File.READ) == OK else ""


# Null if it cannot be.
static func open_to_write(path):
	var file = File.new()
	return file if file.open(path, File.WRITE) == OK else null


# By its place on a US keyboard, whatever the layout. Before 3.4, Godot knows only its letter.
static func is_key_held(key):
	return Input.call("is_physical_key_pressed" if Input.has_method("is_physical_key_pressed") else "is_key_pressed", key)


static func is_mouse_held():
	return Input.is_mouse_button_pressed(BUTTON_LEFT)


static func redraw(item):
	item.update()


static func listen(source, signal_name, listener, method):
	var _error = source.connect(signal_name, listener, method)
