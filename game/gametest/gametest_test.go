package gametest_test

import (
	"strings"
	"testing"

	"github.com/btarena/arena/game/gametest"
	"github.com/btarena/arena/internal/cavegame"
)

func TestAGameIsPlayedAndAskedWhy(t *testing.T) {
	g := gametest.Load(t, cavegame.Game(), "", "aim=0")
	g.Deterministic()
	g.Hold(cavegame.Input{})
	g.For("1s")
	g.Assert("turns == 0")
	g.Hold(cavegame.Input{Rest: true})
	g.Set("goblin.bite=30")
	if tick := g.Until(`in_state(grum, "Awake")`, "1s"); tick != 62 || g.World.Turn != 3 {
		t.Errorf("the troll wakes on tick %d, in turn %d", tick, g.World.Turn)
	}
	if why := g.Why("grum"); !strings.Contains(why, "because hero_health() (40) was below 50") {
		t.Errorf("got:\n%s", why)
	}
}

func TestOneBrainNeedsNoWorld(t *testing.T) {
	g := gametest.LoadWith(t, cavegame.Game(), "goblin.yaml", gametest.Options{Mock: []string{"hero_health()=10", "hurt={time: 1s}"}})
	g.Step(1)
	g.Assert(`running(goblin, "Bite")`)
	if g.World != nil || g.Crowd.Len() != 1 {
		t.Errorf("it has the world %v, and %d agents", g.World, g.Crowd.Len())
	}
}
