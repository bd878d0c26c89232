extends Node
# Sends Driftlab a row for each tick of the game's ship, and sets the numbers that Driftlab sends back.
# The messages are lines of text, which app/match/live_link.h lists.

const Field = preload("field.gd")

const SECONDS_BETWEEN_REPORTS = 0.25
const LAST = 1 << 30  # a priority, so that this sees each tick after the game has finished it
const MOVES_TO_BE_SURE = 3  # a single move in _process() may be a wrap or a respawn

var _peer = StreamPeerTCP.new()
var _unread = ""
var _has_greeted = false
var _next_report = 0.0
var _reported = {}

var _fields = []
var _finder = preload("ship_finder.gd").new()
var _stick = preload("stick.gd").new()
var _ship = null
var _time = 0.0
var _place_before_process = null
var _moves_in_process = 0


func _init():
	process_mode = PROCESS_MODE_ALWAYS
	process_priority = LAST
	set("process_physics_priority", LAST)  # before Godot 4.1, the one above serves for both
	var run = JSON.parse_string(FileAccess.get_file_as_string(get_script().resource_path.get_base_dir() + "/fields.json"))
	for entry in run:
		_fields.append(Field.new(entry))


func _enter_tree():
	get_tree().node_added.connect(_meet)
	get_tree().process_frame.connect(_start_frame)
	_peer.connect_to_host("127.0.0.1", int(OS.get_environment("DRIFTLAB_PORT")))


func _ready():
	for node in get_tree().root.find_children("*", "", true, false):
		_meet(node)


func _physics_process(delta):
	if DisplayServer.get_name() == "headless" and _time == 0.0:  # it shrinks its window as it starts
		get_tree().root.size = Vector2i(
			ProjectSettings.get_setting("display/window/size/viewport_width"),
			ProjectSettings.get_setting("display/window/size/viewport_height")
		)
	if _moves_in_process < MOVES_TO_BE_SURE:
		_record(delta)


func _start_frame():
	_place_before_process = _ship.global_position if _has_ship() else null


func _process(delta):
	if _moves_in_process >= MOVES_TO_BE_SURE:
		_record(delta)
	elif _has_ship() and _place_before_process != null:
		_moves_in_process = _moves_in_process + 1 if _ship.global_position != _place_before_process else 0

	_peer.poll()
	if _peer.get_status() != StreamPeerTCP.STATUS_CONNECTED:
		return
	if not _has_greeted:
		_has_greeted = true
		_peer.set_no_delay(true)
		_send("hello " + OS.get_environment("DRIFTLAB_TOKEN"))
	_read_numbers()
	for field in _fields:
		field.keep_up()
	if Time.get_ticks_msec() / 1000.0 >= _next_report:
		_next_report = Time.get_ticks_msec() / 1000.0 + SECONDS_BETWEEN_REPORTS
		_report()


# Before its _ready(), so that it starts with the new numbers; and after, for what it has only from then on.
func _meet(node):
	_offer(node)
	if not node.is_node_ready():
		node.ready.connect(_offer.bind(node), CONNECT_ONE_SHOT | CONNECT_REFERENCE_COUNTED)


func _offer(node):
	var has_handling = false
	for field in _fields:
		has_handling = (field.take_from(node) and field.is_handling) or has_handling
	_finder.consider(node, has_handling)


func _has_ship():
	return is_instance_valid(_ship) and _ship.is_inside_tree()


# Time stands still while the ship is paused.
func _record(delta):
	if not _has_ship():
		_find_ship()
	if _has_ship() and not _ship.can_process():
		return
	_time += delta
	if _has_ship():
		var place = _ship.global_position
		var axes = _stick.read()
		_send("row %.6f %.5f %.5f %.6f %.4f %.4f %.4f" % [_time, place.x, place.y, _ship.global_rotation, axes.x, axes.y, axes.z])


func _read_numbers():
	if _peer.get_available_bytes() <= 0:
		return
	var lines = (_unread + _peer.get_string(_peer.get_available_bytes())).split("\n")
	_unread = lines[-1]
	for line in lines.slice(0, -1):
		var words = line.split(" ")
		if words.size() == 3 and words[0] == "set" and int(words[1]) in range(_fields.size()) and words[2].is_valid_float():
			_fields[int(words[1])].set_number(float(words[2]))
	_report_fields()


func _find_ship():
	var best = _finder.best()
	if not is_same(best, _ship):
		_moves_in_process = 0
	_ship = best


func _report():
	_find_ship()
	_send("ship " + (str(_ship.name).left(20).uri_encode() if _has_ship() else ""))
	_report_fields()


func _report_fields():
	for index in range(_fields.size()):
		var report = "field %d %s %s" % [index, _fields[index].state(), JSON.stringify(_fields[index].number, "", true, true)]
		if _reported.get(index) != report:
			_reported[index] = report
			_send(report)


func _send(line):
	if _has_greeted and _peer.get_status() == StreamPeerTCP.STATUS_CONNECTED:
		_peer.put_data((line + "\n").to_ascii_buffer())
