package main

import "github.com/quasilyte/gmath"

// bot plays for tests and tuning. It stands its ground, turns its gun to the nearest enemy no faster than a person
// would, and freezes those that come close.
func (w *world) bot() input {
	const tooNear, mostTurn = 100, 0.08
	var in input
	nearest := gmath.Vec{X: 2 * bornAt}
	for a := range w.minds.Actors() {
		if way := w.Enemies[a].Pos.Sub(w.Player.Pos); way.LenSquared() < nearest.LenSquared() {
			nearest = way
		}
	}
	in.Freeze = nearest.Len() < tooNear
	aim := w.Player.Aim.Angle()
	in.Aim = gmath.RadToVec(aim + gmath.Clamp(aim.AngleDelta(nearest.Angle()), -mostTurn, mostTurn))
	return in
}
