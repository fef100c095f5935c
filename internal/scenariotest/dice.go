package scenariotest

import (
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/dicegame"
)

// Dice returns the built-in game of dice under some settings.
func Dice(t Failer, set ...string) sim.Editable {
	t.Helper()
	dice, err := dicegame.New(set...)
	Must(t, err)
	return dice
}

// Begin begins any game from its own start.
func Begin(t Failer, of sim.Game) sim.Run {
	t.Helper()
	run, err := of.Begin(of.About().Start())
	Must(t, err)
	return run
}
