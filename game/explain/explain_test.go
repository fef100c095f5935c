package explain_test

import (
	"strings"
	"testing"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/game/explain"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/dicegame"
	"github.com/btarena/arena/internal/scenariotest"
)

func side(name string, of sim.Game) explain.Side {
	return explain.Side{Name: name, Game: of, Start: of.About().Start()}
}

func TestDiffNeedsNoPawns(t *testing.T) {
	plain := dicegame.Bare{Game: scenariotest.Dice(t, "sides=1")}
	for setting, want := range map[string]string{
		"sides=1": "The runs act alike for all 291 ticks.\n",
		"sides=12": "The runs act alike for 41 ticks, and then do not end alike.\n" +
			"The first key to differ is ann's, on tick 0 (0 s): in A it sets Score to 1, and in B it sets Score to 5.\n",
	} {
		other, err := plain.Vary(setting)
		scenariotest.Must(t, err)
		for _, threads := range []int{1, 2} {
			got, err := explain.Diff(t.Context(), [2]explain.Side{side("A", plain), side("B", other)}, threads)
			if err != nil || got != want {
				t.Errorf("with %s, got (%v):\n%s\nwant:\n%s", setting, err, got, want)
			}
		}
	}
}

func TestWhyAddsWhatTheGameKnows(t *testing.T) {
	run := scenariotest.Start(t, `
duration: 1s
pawns: [{name: guard, at: [100, 100], brain: b}]
brains: {b: {tree: {sequence: [{wait: 2t}, despawn]}}}`)
	got, err := explain.WhyAtEnd(t.Context(), run, inspect.Agent{Crowd: run.Crowd()}.Identity())
	scenariotest.Must(t, err)
	if remark := run.Remark(0); remark == "" || !strings.Contains(got, remark) {
		t.Errorf("the remark %q is not in:\n%s", remark, got)
	}
}

// mine is a game whose gold, which no brain reads, grows from some tick on.
type mine struct {
	sim.Game
	from ai.Tick
}

type mining struct {
	sim.Run
	from ai.Tick
}

func (m mine) Begin(start sim.Start) (sim.Run, error) {
	run, err := m.Game.Begin(start)
	return mining{run, m.from}, err
}

func (m mining) HashWorld(crowd uint64) sim.Hash {
	return sim.Hash(crowd + uint64(max(0, m.Crowd().Now()-m.from)))
}

func TestDiffNoticesAWorldThatNoBrainShows(t *testing.T) {
	dice := scenariotest.Dice(t, "sides=1")
	got, err := explain.Diff(t.Context(), [2]explain.Side{side("A", mine{dice, 100}), side("B", mine{dice, 200})}, 1)
	if err != nil || !strings.Contains(got, "The worlds first differ on tick 100") {
		t.Errorf("got (%v):\n%s", err, got)
	}
}
