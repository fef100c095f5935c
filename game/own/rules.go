package own

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/bt"
	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/internal/checks"
	"github.com/btarena/arena/internal/owngame"
)

// Rules returns the game in the form that Arena's own packages take.
func (g Game[W, I]) Rules() *owngame.Rules {
	r := &owngame.Rules{
		Name:        cmp.Or(g.Name, "game"),
		Version:     g.Version,
		Registry:    g.Registry,
		Brains:      g.Brains,
		Files:       g.Files,
		Definitions: g.Definitions,
		Keys:        g.Keys,
		Events:      g.Events,
		Rate:        cmp.Or(g.Rate, ai.TicksPerSecond),
		Duration:    cmp.Or(g.Duration, ai.Seconds(10)),
		TurnBased:   g.TurnBased,
		HasBot:      g.Bot != nil,
		CanWin:      g.Won != nil,
		CanLose:     g.Lost != nil,
		ReadInput:   readInput[I],
		WriteInput:  writeInput[I],
		Mistake:     g.check(),
	}
	if g.Inputs == nil { // otherwise a simpler one may not be allowed
		r.Simplifications = simplifications[I]()
		r.Unguessed = unguessed(reflect.TypeFor[I](), "the input")
	}
	if r.Registry == nil {
		r.Registry = bt.NewRegistry()
	}
	for _, p := range g.Params {
		r.Params = append(r.Params, p.declare())
	}
	if g.Start != nil {
		r.Start = func(run *owngame.Run) (owngame.World, error) {
			world, err := g.Start(&Setup{run})
			return &adapter[W, I]{game: &g, world: world}, err
		}
	}
	return r
}

func (g Game[W, I]) check() error {
	const fastest = 10_000
	switch {
	case (g.Start == nil) != (g.Tick == nil):
		return errors.New("own.Game needs both Start and Tick, or neither")
	case (g.Save == nil) != (g.Load == nil):
		return errors.New("own.Game needs both Save and Load, or neither")
	case g.Rate < 0 || g.Rate > fastest:
		return fmt.Errorf("own.Game has a Rate from 1 to %d, not %d", fastest, g.Rate)
	case g.TurnBased && g.Rate != 0:
		return errors.New("own.Game has no Rate if it is TurnBased, as a turn is one tick")
	case g.Duration < 0:
		return errors.New("own.Game cannot have a negative Duration")
	}
	for _, p := range g.Params {
		if !expr.IsName(p.Name) {
			return fmt.Errorf("a parameter's name is letters, digits and _; %q is not", p.Name)
		}
	}
	return checkInput(reflect.TypeFor[I](), "the input", nil)
}

func (p Param) declare() ai.Param {
	declared := ai.Param{Name: source.Text{Value: p.Name}, Value: ai.ValueOf(p.Value), Doc: p.Doc, Written: source.Code{Value: source.FormatNumber(p.Value)}}
	if p.Min < p.Max {
		declared.Min = &p.Min
		declared.Max = &p.Max
	}
	if p.Step > 0 {
		declared.Step = &p.Step
	}
	return declared
}

// adapter is a world in its own types as an [owngame.World].
type adapter[W, I any] struct {
	game  *Game[W, I]
	world W
	// input is what text decodes to.
	text  string
	input I
}

func (a *adapter[W, I]) Step(text string) error {
	if text == "" && a.game.Bot != nil {
		return a.game.Tick(a.world, a.game.Bot(a.world))
	}
	if text != a.text {
		var input I
		if err := json.Unmarshal([]byte(cmp.Or(text, "null")), &input); err != nil {
			return fmt.Errorf("the input does not fit the game's: %w", err)
		}
		a.text = text
		a.input = input
	}
	return a.game.Tick(a.world, a.input)
}

func (a *adapter[W, I]) Values() Values {
	if a.game.Values == nil {
		return nil
	}
	return a.game.Values(a.world)
}

func (a *adapter[W, I]) Outcome() checks.Outcome {
	return checks.Outcome{Won: a.game.Won != nil && a.game.Won(a.world), Lost: a.game.Lost != nil && a.game.Lost(a.world)}
}

func (a *adapter[W, I]) Hash() uint64 {
	if a.game.Hash == nil {
		return 0
	}
	return a.game.Hash(a.world)
}

func (a *adapter[W, I]) Save(to io.Writer) error {
	if a.game.Save == nil {
		return errors.ErrUnsupported
	}
	return a.game.Save(a.world, to)
}

func (a *adapter[W, I]) Load(from io.Reader) error { return a.game.Load(a.world, from) }
