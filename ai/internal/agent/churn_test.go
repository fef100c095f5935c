package agent_test

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/brainfile"
	"github.com/btarena/arena/ai/bt"
	"github.com/btarena/arena/internal/braingen"
	"github.com/btarena/arena/internal/digest"
	"github.com/btarena/arena/internal/scenariotest"
)

// game is a world of its own, which notes all that is done to it, in order.
type game struct {
	crowd *ai.Crowd
	done  digest.Digest
	// running counts the starts that have not ended.
	running int
}

func note(c *ai.Context, what uint64) {
	ai.Host[*game](c).done.Add(what<<32 | uint64(c.Self()))
}

type hop struct{}

func (hop) Run(c *ai.Context) ai.Status {
	note(c, 1)
	return ai.Success
}

// paint takes a few ticks, and keeps a slice and a text in its state.
type paint struct {
	Color string `key:",main"`
}

type strokes struct {
	lengths []float64
	color   string
}

func (p *paint) Start(c *ai.Context, s *strokes) ai.Status {
	ai.Host[*game](c).running++
	s.color = p.Color
	return p.Update(c, s)
}

func (*paint) Update(c *ai.Context, s *strokes) ai.Status {
	s.lengths = append(s.lengths, c.Dt())
	note(c, uint64(len(s.lengths)))
	if len(s.lengths) < 2*len(s.color) {
		return ai.Running
	}
	return ai.Success
}

func (*paint) End(c *ai.Context, _ *strokes, _ ai.Status) { ai.Host[*game](c).running-- }

var ownRegistry = bt.NewRegistry().Add(
	ai.NewInstant("jump", "", hop{}),
	ai.NewInstant("set_color", "", &struct {
		hop
		Color string `key:",main"`
	}{}),
	ai.NewTask("paint", "", &paint{}),
	ai.Func1("grounded", "", func(c *ai.Context, _ ai.Actor) bool { return ai.Host[*game](c).done%3 == 0 }),
	ai.Func1("color", "", func(c *ai.Context, _ ai.Actor) string { return [...]string{"red", "blue"}[c.Now()/9%2] }),
)

func compile(t *rapid.T, brains string) *ai.Program {
	text := "tree: {run: main}\nbrains:\n" + strings.ReplaceAll(brains, `wait: "7t"`, "paint: red")
	program, err := brainfile.Read("own.yaml", text, ownRegistry)
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return program
}

// drawEdit changes a brain as a designer might, or swaps it for any other.
func drawEdit(t *rapid.T, brains string) string {
	edit := rapid.SampledFrom([][2]string{
		{"3t", "5t"}, {"20t", "2t"}, {"sequence:", "selector:"}, {"selector:", "parallel:"}, {"race:", "sequence:"}, {"not A", "B"},
		{"wait: forever", "wait: 1t"}, {"sequence: [", "sequence: [{wait: 2t}, "}, {"parallel: [", "parallel: [{wait: 9t}, "}, {},
	}).Draw(t, "edit")
	if edit[0] == "" {
		return braingen.Draw(t, true).YAML
	}
	if edit[1] == "selector:" {
		brains = strings.ReplaceAll(brains, `resume: "true", `, "")
	}
	return strings.Replace(brains, edit[0], edit[1], rapid.IntRange(1, 3).Draw(t, "places"))
}

// drawAct returns something for a game to do between ticks.
func drawAct(t *rapid.T, actors []ai.Actor, brain *ai.Program) func(*ai.Crowd) error {
	number := rapid.IntRange(0, 3).Draw(t, "number")
	dt := rapid.SampledFrom([]float64{1.0 / 60, 1.0 / 144, 0.05}).Draw(t, "dt")
	if len(actors) == 0 || rapid.IntRange(0, 7).Draw(t, "adds") == 0 {
		return func(crowd *ai.Crowd) error {
			_, err := crowd.Add(ai.Spawn{Name: "bot", Count: number, Team: fmt.Sprint(number % 2), Program: brain})
			return err
		}
	}
	a := rapid.SampledFrom(actors).Draw(t, "actor")
	advance := func(crowd *ai.Crowd) (err error) {
		for range 1 + 3*number {
			err = errors.Join(err, crowd.Advance(dt))
		}
		return err
	}
	acts := []func(*ai.Crowd) error{
		advance, advance, advance, advance,
		func(crowd *ai.Crowd) error { return crowd.Remove(a) },
		func(crowd *ai.Crowd) error { return crowd.Pause(a) },
		func(crowd *ai.Crowd) error { return crowd.Resume(a) },
		func(crowd *ai.Crowd) error { return crowd.Restart(a) },
		func(crowd *ai.Crowd) error { return crowd.AdvanceAgent(a, dt) },
		func(crowd *ai.Crowd) error { return crowd.ThinkEvery(a, ai.Duration(2*number)) },
		func(crowd *ai.Crowd) error { return crowd.SetParam(a, "limit", ai.ValueOf(number)) },
		func(crowd *ai.Crowd) error { return crowd.Send(ai.EventNamed("ping"), actors[0], a) },
		func(crowd *ai.Crowd) error { return ai.MessageOf[int]("pong").Send(crowd, actors[0], a, number) },
		func(crowd *ai.Crowd) error { return crowd.Blackboard(a).Set("N", ai.ValueOf(number)) },
		func(crowd *ai.Crowd) error { return crowd.Blackboard(a).Set("A", ai.ValueOf(number > 1)) },
	}
	return acts[rapid.IntRange(0, 100*len(acts)-1).Draw(t, "act")%len(acts)]
}

// relaunch saves the game to a file, and loads that into a new crowd.
func (g *game) relaunch(t *rapid.T, brain *ai.Program) {
	var saved, read ai.Snapshot
	g.crowd.Save(&saved)
	var file bytes.Buffer
	scenariotest.Must(t, errors.Join(gob.NewEncoder(&file).Encode(&saved), gob.NewDecoder(&file).Decode(&read)))
	g.crowd = ai.NewCrowd(99, g)
	lost, err := g.crowd.Load(&read, brain)
	scenariotest.Must(t, errors.Join(err, lost.Err()))
}

// One game sleeps, follows plans, is rewound, and is saved and loaded. The other walks each brain on every tick.
func TestAGameGoesAlikeWhateverComesAndGoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		brains := braingen.Draw(t, true).YAML
		brain := compile(t, brains)
		var thrifty, plain game
		thrifty.crowd = ai.NewCrowd(1, &thrifty)
		plain.crowd = ai.NewCrowd(1, &plain)
		plain.crowd.NeverSleep = true
		for range 60 {
			act := drawAct(t, slices.Collect(plain.crowd.Actors()), brain)
			switch rapid.IntRange(0, 999).Draw(t, "aside") % 16 {
			case 1:
				thrifty.relaunch(t, brain)
			case 2:
				before := thrifty
				var saved ai.Snapshot
				thrifty.crowd.Save(&saved)
				scenariotest.Must(t, errors.Join(act(thrifty.crowd), thrifty.crowd.Tick()))
				_, err := thrifty.crowd.Load(&saved)
				scenariotest.Must(t, err)
				thrifty = before
			case 3:
				old := brain
				brains = drawEdit(t, brains)
				next := compile(t, brains)
				brain = next
				act = func(crowd *ai.Crowd) error { return crowd.Reload(old, next) }
			}
			scenariotest.Must(t, errors.Join(act(thrifty.crowd), act(plain.crowd)))
			if thrifty.crowd.Hash() != plain.crowd.Hash() || thrifty.done != plain.done {
				t.Fatalf("the games differ at tick %d of\n%s", plain.crowd.Now(), brains)
			}
		}
		for a := range plain.crowd.Actors() {
			scenariotest.Must(t, plain.crowd.Remove(a))
		}
		if plain.running != 0 {
			t.Fatalf("%d more tasks have started than ended in\n%s", plain.running, brains)
		}
	})
}
