package inspect_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/brainfile"
	"github.com/btarena/arena/ai/bt"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/internal/scenariotest"
)

const candle = `
blackboard: {Wax: {type: int, value: 3}}
tree:
  selector:
    - {name: Out, when: Wax == 0, vanish: }
    - {name: Burn, set: {Wax: Wax - 1}}
`

type vanish struct{}

func (vanish) Run(c *ai.Context) ai.Status {
	c.Remove(c.Self())
	return ai.Success
}

func candles(count int) (*ai.Crowd, *ai.Program) {
	brain, err := brainfile.Read("candle.yaml", candle, bt.NewRegistry().Add(ai.NewInstant("vanish", "", vanish{})))
	crowd := ai.NewCrowd(1, nil)
	for i := 0; i < count && err == nil; i++ {
		_, err = crowd.Add(ai.Spawn{Name: "candle", Program: brain})
	}
	if err != nil {
		panic(err)
	}
	return crowd, brain
}

func burn(crowd *ai.Crowd, ticks int) {
	for range ticks {
		if err := crowd.Tick(); err != nil {
			panic(err)
		}
	}
}

func ExampleWitness_Follow() {
	crowd, _ := candles(2)
	a := ai.Actor(1)

	witness := inspect.NewWitness(crowd, a)
	stop := witness.Follow()
	var coverage inspect.Coverage
	done := coverage.Watch(crowd)
	burn(crowd, 60)
	stop()
	done()
	fmt.Print(witness.Why(), coverage.Report())
	// Output:
	// candle#1 has been removed.
	// It last went into Out, at 0.05 s.
	// It began because Wax was 0.
	// coverage: 3 of 3 nodes, 2 of 2 condition outcomes
}

func TestAWitnessKeepsToItsAgentWhenAnotherGetsTheActor(t *testing.T) {
	crowd, brain := candles(1)
	witness := inspect.NewWitness(crowd, 0)
	witness.Follow()
	burn(crowd, 2)
	var saved ai.Snapshot
	crowd.Save(&saved)
	burn(crowd, 10)
	heir, err := crowd.Add(ai.Spawn{Name: "candle", Program: brain})
	scenariotest.Must(t, err)
	burn(crowd, 1)
	if heir != 0 || witness.Actor() != ai.None || !strings.Contains(witness.Why(), "has been removed") {
		t.Errorf("with the heir at %d, it watches %d:\n%s", heir, witness.Actor(), witness.Why())
	}
	_, err = crowd.Load(&saved, brain)
	scenariotest.Must(t, err)
	burn(crowd, 1)
	if witness.Actor() != 0 || !strings.Contains(witness.Why(), "Burn") {
		t.Errorf("after loading, it watches %d:\n%s", witness.Actor(), witness.Why())
	}
}

func TestFollowingLeavesAGamesOwnTraceAlone(t *testing.T) {
	crowd, _ := candles(3)
	traced := map[ai.Actor]bool{}
	crowd.Trace(func(r *ai.Record) { traced[r.Actor] = true }, 2)
	witness := inspect.NewWitness(crowd, 0)
	stop := witness.Follow()
	burn(crowd, 1)
	stop()
	clear(traced)
	burn(crowd, 1)
	if last := witness.Last(crowd.Program(0).Outline().Parts[1]); len(traced) != 1 || !traced[2] || last.Tick != 0 {
		t.Errorf("the trace has %v, and the witness has heard of tick %d", traced, last.Tick)
	}
}

func TestAStreakIsOfThoughtsThatEndAlike(t *testing.T) {
	const rat = `
blackboard: {Turn: int}
tree:
  services: [{interval: 0, set: {Turn: Turn + 1}}]
  selector:
    - {name: Chase, sequence: [{check: Turn != 3}, succeed]}
    - {name: Rest, succeed: }
`
	brain, err := brainfile.Read("rat.yaml", rat, bt.NewRegistry())
	scenariotest.Must(t, err)
	crowd := ai.NewCrowd(1, nil)
	a, err := crowd.Add(ai.Spawn{Name: "rat", Program: brain})
	scenariotest.Must(t, err)
	witness := inspect.NewWitness(crowd, a)
	witness.Follow()
	for range 7 {
		scenariotest.Must(t, crowd.Advance(1))
	}
	if why := witness.Why(); !strings.Contains(why, "rat has taken Chase on every tick since 3 s") {
		t.Error(why)
	}
	if why := inspect.NewWitness(crowd, a).Why(); why != "rat has not thought while it has been watched.\n" {
		t.Error(why)
	}
}
