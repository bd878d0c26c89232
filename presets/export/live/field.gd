extends RefCounted
# One linked number of the game's files, and the objects of the running game that have it from there.

var number  # that they should have
var is_handling  # it is the designer's ship's, so its holder is likely to be that ship

var _file
var _node_path = ""  # within a scene
var _property  # with a colon before each further step
var _in_file  # as the game was started
var _given = PackedFloat32Array()  # every number that it has had, since a push puts them in the file
var _holders = {}  # the properties of each object, by its instance id
var _users = {}  # the instance ids of the nodes that have it, themselves or through a resource
var _resource = null  # kept loaded, so that the game shares it
var _has_met_its_owner = false  # an object of that script or scene, though perhaps one that does not let it be set
var _is_refused = false
var _has_met_any = false


func _init(entry):
	_file = entry.file
	is_handling = entry.is_handling
	_in_file = entry.number
	number = _in_file
	_given.append(number)
	if _is_of_a_script():
		_property = entry.address.replace("/", ":")
		return
	_node_path = entry.address.get_slice(":", 0)
	_property = entry.address.substr(_node_path.length() + 1)


# True if the node has this number from the file. One that a scene has given another is left alone, as a push would.
func take_from(node):
	var has_it = _take_from(node)
	if has_it:
		_users[node.get_instance_id()] = true
	return has_it


func _take_from(node):
	if _is_of_a_script():
		var has_it = _take_by_script(node)
		for resource in _resources_of(node):
			has_it = _take_by_script(resource) or has_it
		return has_it
	if _file.ends_with(".tres"):
		if _resource == null and ResourceLoader.has_cached(_file):
			_resource = load(_file)
			_take(_resource, _property)
		return _resource != null and _resource in _resources_of(node)
	return _is_of_the_scene(node.scene_file_path) and _take(node.get_node_or_null(_node_path), _property)


func set_number(value):
	if value != number:
		_take_copies()
	number = value
	if not _given.has(value):
		_given.append(value)
	_is_refused = false
	for id in _holders.keys():
		for property in _holders[id] if _is_alive(id) else []:
			_write(instance_from_id(id), property)


# A new game may put the file's number back. Any other change, such as a power-up's, is the game's own affair.
func keep_up():
	if number == _in_file:
		return
	for id in _holders.keys():
		for property in _holders[id] if _is_alive(id) else []:
			if _is_about(instance_from_id(id).get_indexed(property), _in_file):
				_write(instance_from_id(id), property)


func state():
	for id in _holders.keys():
		_is_alive(id)
	for id in _users.keys():
		if not is_instance_id_valid(id):
			_users.erase(id)
	if _is_refused or (_has_met_its_owner and not _has_met_any):
		return "fixed"
	return "live" if _has_met_any else "unseen"


# Many a ship copies its statistics as it starts. A variable in it with the same name and number is such a copy.
func _take_copies():
	var name = _property.get_slice(":", _property.count(":")).trim_prefix("_")
	for id in _users:
		var user = instance_from_id(id)
		for node in [user] + user.find_children("*", "", true, false) if user != null else []:
			for copy in [name, "_" + name] if node == user or node.scene_file_path == "" else []:
				if _is_script_variable(node, copy) and _is_about(node.get(copy), number):
					_take(node, copy)


# An exported one is left out, since it has a number of its own in some file.
func _is_script_variable(node, name):
	for property in node.get_script().get_script_property_list() if node.get_script() != null else []:
		if property.name == name:
			return property.usage & PROPERTY_USAGE_EDITOR == 0
	return false


func _is_of_a_script():
	return _file.ends_with(".gd")


# It forgets an object that has been freed.
func _is_alive(id):
	return is_instance_id_valid(id) or not _holders.erase(id)


# The scene at that path is the file, or inherits from it.
func _is_of_the_scene(path):
	if path == "" or path == _file:
		return path == _file
	var base = load(path).get_state().get_node_instance(0) if ResourceLoader.has_cached(path) else null
	return base != null and _is_of_the_scene(base.resource_path)


func _resources_of(node):
	var resources = []
	for property in node.get_script().get_script_property_list() if node.get_script() != null else []:
		if property.type == TYPE_OBJECT and property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE and node.get(property.name) is Resource:
			resources.append(node.get(property.name))
	return resources


func _take_by_script(object):
	var script = object.get_script()
	while script != null and script.resource_path != _file:
		script = script.get_base_script()
	if script == null:
		return false
	_has_met_its_owner = true
	if not script.get_script_constant_map().has(_property.get_slice(":", 0)):
		return _take(object, _property)
	# A constant cannot be set, but a variable that starts as a copy of it can.
	var copies = RegEx.create_from_string("(?m)^(?:@\\S+ +)*var +(\\w+)[^=\\n]*= *%s\\s*(?:#.*)?$" % _property)
	for copy in copies.search_all(script.source_code):
		_take(object, copy.get_string(1))
	return true


func _take(object, property):
	_has_met_its_owner = true
	var value = object.get_indexed(property) if object != null else null
	if not (value is float or value is int) or not (_given.has(value) or _is_about(value, _in_file)):
		return false
	var id = object.get_instance_id()
	if not _holders.has(id):
		_holders[id] = {}
	_holders[id][property] = true
	_has_met_any = true
	if not _is_about(value, number):
		_write(object, property)
	return true


# It reads the number back, because Godot says nothing when a write fails. An integer may round it.
func _write(object, property):
	var is_integer = object.get_indexed(property) is int
	object.set_indexed(property, int(number) if is_integer and number == roundf(number) else number)
	var value = object.get_indexed(property)
	if not (_is_about(value, number) or (value is int and absf(value - number) < 1.0)):
		_is_refused = true


# Godot's own properties hold 32 bits.
func _is_about(value, other):
	return (value is float or value is int) and absf(value - other) <= 1e-6 * absf(other)
