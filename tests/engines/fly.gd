extends "program.gd"
# Flies each flight of flights.txt with the exported GDScript in its folder, and prints what comes of it. Fly.cs does
# the same for C#.

var folder
var ships = []
var controls = []  # by ship
var reporters = []
var tick = 0
var lines = []


class Reporter:
	var flight
	var number

	func hit(target, projectile):
		say("missile" if projectile.is_missile else "gun", target.node)

	func killed(target):
		say("kill", target.node)

	func shot_down(_body):
		say("shot_down", number)

	func ability_started(id):
		say(id, number)

	func say(what, who):
		flight.lines.append("event %d %s %d" % [flight.tick, what, who])


func run():
	for each in Godot.read_text("flights.txt").split("\n", false):
		folder = "res://%s/" % each
		ships = []
		controls = []
		tick = 0
		lines = []
		for line in Godot.read_text(folder + "flight.txt").split("\n", false):
			obey(line.split(" ", true, 2))
		var text = ""
		for line in lines:
			text += line + "\n"
		print(text + "landed")


func obey(words):
	var n = Godot.parse("[%s]" % words[2].replace(" ", ",")) if words.size() > 2 else []  # float() keeps only 32 bits
	if words[0] == "ship":
		add_ship(words[1], n)
	elif words[0] == "target":
		add_target(int(words[1]), n)
	elif words[0] == "input":
		set_controls(controls[int(words[1])], n)
	else:
		for _tick in range(int(words[1])):
			step()


func add_ship(id, n):
	var tuning = load(folder + "tuning.gd").new()
	root.add_child(tuning)
	if ships.size() > 0 and not tuning.use_ship(id):
		lines.append("no ship " + id)
	var combat = preload("combat.gd").new(tuning)
	combat.ship.body.node = int(n[0])
	combat.ship.body.team = int(n[1])
	combat.ship.position = combat.Maths.Vec.new(n[2], n[3])
	combat.ship.heading = n[4]
	combat.ship.aim = n[4]
	var reporter = Reporter.new()
	reporter.flight = self
	reporter.number = int(n[0])
	reporters.append(reporter)
	for event in ["hit", "killed", "shot_down", "ability_started"]:
		Godot.listen(combat, event, reporter, event)
	ships.append(combat)
	controls.append(combat.Bodies.Controls.new())
	combat.join(ships[0])


func add_target(number, n):
	var target = ships[0].Bodies.Target.new()
	target.node = number
	target.position = ships[0].Maths.Vec.new(n[0], n[1], n[2])
	target.velocity = ships[0].Maths.Vec.new(n[3], n[4], n[5])
	target.radius = n[6]
	target.health = n[7]
	target.damage = n[8]
	ships[0].targets.append(target)


func set_controls(asked, n):
	asked.thrust_x = n[0]
	asked.thrust_y = n[1]
	asked.turn = n[2]
	asked.turn_toward_aim = n[3] != 0.0
	asked.aim = int(n[4])
	asked.aim_angle = n[5]
	asked.fire = n[6] != 0.0
	asked.launch = n[7] != 0.0
	asked.ability_1 = n[8] != 0.0
	asked.ability_2 = n[9] != 0.0


func step():
	for ship in range(ships.size() - 1, -1, -1):  # the first runs the tick for all
		ships[ship].tick(controls[ship])
	tick += 1
	for each in ships if tick % 25 == 0 else []:
		if not each.ship.body.alive:
			continue
		say_place(each.ship.position)
		say_place(each.Maths.Vec.new(each.ship.hull(), each.ship.shield(), each.ship.energy()))
		for flying in [each.gun.shots, each.launcher.missiles]:
			if flying.size() > 0:
				say_place(flying[0].position)


func say_place(point):
	lines.append("at %.10f %.10f %.10f" % [point.x, point.y, point.z])
