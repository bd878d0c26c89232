extends Reference
# Paces a weapon so that its rate does not depend on the tick rate, and counts its magazine and ammunition.

const Maths = preload("../maths.gd")

var magazine = 0  # firings between reloads; 0 is no limit
var reload = 0.0  # s
var ammo = 0  # firings in all; 0 is no limit

var firings = 0
var fired_from_magazine = 0
var is_reloading = false
var _wait = 0.0


# How often the weapon fires in this tick. Each firing takes `energy` from the ship, if there is one.
func advance(triggered, period, dt, ship = null, energy = 0.0):
	var before = firings
	_wait = Maths.least(_wait, _next_wait(period))
	while triggered and _wait <= Maths.TOLERANCE:
		triggered = (ammo == 0 or firings < ammo) and (ship == null or ship.spend_energy(energy))
		if triggered:
			firings += 1
			is_reloading = magazine > 0 and fired_from_magazine + 1 >= magazine
			fired_from_magazine = 0 if is_reloading or magazine == 0 else fired_from_magazine + 1
			_wait += _next_wait(period)
	_wait = _wait - dt if triggered else Maths.greatest(_wait - dt, 0.0)
	return firings - before


func is_ready():
	return _wait <= Maths.TOLERANCE and (ammo == 0 or firings < ammo)


func _next_wait(period):
	# A zero typed in the inspector must not hang the game.
	return Maths.greatest(Maths.greatest(period, 1e-6), reload if is_reloading else 0.0)
