// Package cavegame is a turn-based game for testing the tools that take an own.Game.
//
// A hero stands in a cave. On each turn, which is a step with a command, she strikes the nearest goblin or
// rests, and then the crowd ticks once. A goblin comes every third turn, and the troll is there from the start.
package cavegame

import (
	"encoding/json"
	"errors"
	"io"
	"testing/fstest"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/bt"
	"github.com/btarena/arena/game/own"
)

// Files has the brains.
var Files = fstest.MapFS{
	"goblin.yaml": {Data: []byte(`params:
  bite: {value: 1, min: 0, max: 10, step: 1} # a turn
events: {hit: int}
blackboard:
  HP: {type: int, value: 2}
  Torch: bool
tree:
  services: [{event: hit, set: {HP: HP - payload("hit")}}]
  selector:
    - {name: Die, when: HP <= 0, die: }
    - {name: Cower, when: Torch, succeed: }
    - {name: Bite, when: hero_health() > 0, hurt: $bite}
`)},
	"troll.yaml": {Data: []byte(`params: {bite: 2}
states:
  - name: Asleep
    transitions: [{to: Awake, when: hero_health() < 50}]
  - name: Awake
    enter: [{hurt: $bite}]
`)},
}

// Input is a command, or none while the player thinks.
type Input struct {
	Strike, Rest bool
}

// State is all that is saved.
type State struct {
	Turn, Health, Slain int
	Rolls               ai.Random
}

// World is the game under way.
type World struct {
	State
	Crowd *ai.Crowd

	setup *own.Setup
	torch ai.Handle[bool]
}

var hit = ai.MessageOf[int]("hit")

type hurt struct {
	By ai.Expr[int] `key:",main,required"`
}

func (h *hurt) Run(c *ai.Context) ai.Status {
	ai.Host[*World](c).Health -= h.By.Get(c)
	return ai.Success
}

type die struct{}

func (die) Run(c *ai.Context) ai.Status {
	ai.Host[*World](c).Slain++
	c.Remove(c.Self())
	return ai.Success
}

// Game returns the description, for a test to change.
func Game() own.Game[*World, Input] {
	return own.Game[*World, Input]{
		Name: "cave",
		Registry: bt.NewRegistry().Add(
			ai.NewInstant("hurt", "Hurts the hero.", &hurt{}),
			ai.NewInstant("die", "Leaves the cave.", die{}),
			ai.Func0("hero_health", "The hero's health.", func(c *ai.Context) int { return ai.Host[*World](c).Health }),
		),
		Brains:    []string{"goblin.yaml", "troll.yaml"},
		Files:     Files,
		Params:    []own.Param{{Name: "health", Value: 100}, {Name: "aim", Value: 0.8, Max: 1, Doc: "The chance of a hit"}},
		TurnBased: true,
		Start:     start,
		Tick:      (*World).tick,
		Values: func(w *World) own.Values {
			return own.Values{"turns": float64(w.Turn), "health": float64(w.Health), "slain": float64(w.Slain)}
		},
		Won:  func(w *World) bool { return w.Slain >= 20 },
		Lost: func(w *World) bool { return w.Health <= 0 },
		Bot:  func(*World) Input { return Input{Strike: true} },
		Save: func(w *World, to io.Writer) error { return json.NewEncoder(to).Encode(w.State) },
		Load: func(w *World, from io.Reader) error { return json.NewDecoder(from).Decode(&w.State) },
		Hash: own.HashOf[*World],
	}
}

func start(s *own.Setup) (w *World, err error) {
	w = &World{State: State{Health: int(s.Param("health")), Rolls: ai.NewRandom(s.Seed(), "cave")}, setup: s}
	w.Crowd = s.NewCrowd(w)
	w.torch, err = ai.KeyOf[bool](s.Brain("goblin"), "Torch")
	if err != nil {
		return nil, err
	}
	_, err = w.Crowd.Add(ai.Spawn{Name: "grum", Program: s.Brain("troll")})
	return w, err
}

func (w *World) tick(in Input) error {
	if !in.Strike && !in.Rest {
		return nil
	}
	if w.Turn%3 == 0 {
		if _, err := w.Crowd.Add(ai.Spawn{Name: "goblin", Program: w.setup.Brain("goblin")}); err != nil {
			return err
		}
	}
	w.Turn++
	if in.Strike && w.Rolls.Float() < w.setup.Param("aim") {
		return errors.Join(w.strike(), w.Crowd.Tick())
	}
	return w.Crowd.Tick()
}

func (w *World) strike() error {
	for a := range w.Crowd.Actors() {
		if w.Crowd.Name(a) == "goblin" {
			return hit.Send(w.Crowd, ai.None, a, 1)
		}
	}
	return nil
}
