package agent

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/source"
)

// ParamUse is a place in a cohort's table of parameters: one parameter, converted
// to what its readers want.
type ParamUse struct {
	Name     string       // folded
	Declared *value.Param // nil if only the scenario or the agent can give it
	Want     value.Type
	Limits   Limits
}

// ParamCell holds a parameter in each form that is read in a hot path.
type ParamCell struct {
	value.Cell
	Ticks value.Duration
}

const paramCellWords = 3

// Limits are the numbers that an argument takes.
type Limits struct {
	What     string
	Min, Max float64
}

// Unlimited takes any number.
var Unlimited = Limits{Min: math.Inf(-1), Max: math.Inf(1)}

// Check returns an error for a number outside the limits.
func (l Limits) Check(x float64) error {
	switch {
	case x < l.Min && l.Min == 0:
		return fmt.Errorf("%s cannot be negative, and is %s", l.What, source.FormatNumber(x))
	case x < l.Min:
		return fmt.Errorf("%s is at least %s, not %s", l.What, source.FormatNumber(l.Min), source.FormatNumber(x))
	case x > l.Max:
		return fmt.Errorf("%s is at most %s, not %s", l.What, source.FormatNumber(l.Max), source.FormatNumber(x))
	}
	return nil
}

// paramTable is the values of a program's parameters under some settings.
type paramTable struct {
	block  memory.Block
	values []value.Value
}

// resolve works out every parameter. The first layer that sets one wins.
func (p *Program) resolve(layers ...value.Params) (paramTable, error) {
	table := paramTable{memory.BlockAt(make([]uint64, len(p.ParamUses)*paramCellWords+1), 0), make([]value.Value, len(p.ParamUses))}
	var report source.Report
	for i, use := range p.ParamUses {
		setting := use.Declared
		for _, layer := range layers {
			if found, ok := layer[use.Name]; ok {
				setting = &found
				break
			}
		}
		if setting == nil {
			report.Errorf(p.ParamPlaces[i], "this pawn has no value for $%s; give it a default under params", use.Name)
			continue
		}
		v, err := p.convertFor(use, setting.Value)
		if err != nil && setting.Value.Kind != value.Invalid {
			report.Errorf(setting.Name.Pos, "parameter %s: %v (used at %s)", setting.Name.Value, err, p.ParamPlaces[i])
		}
		table.values[i] = v
		*memory.At[ParamCell](table.block, ParamOffset(i)) = ParamCell{value.Encode(v), value.Seconds(v.Float)}
	}
	return table, report.Err()
}

func (p *Program) convertFor(use ParamUse, setting value.Value) (value.Value, error) {
	v, err := p.Convert(setting, use.Want)
	if err == nil && use.Want.IsNumber() {
		err = use.Limits.Check(v.Float)
	}
	return v, err
}

// ParamOffset returns where a [ParamCell] is in [Context.Params].
func ParamOffset(index int) uintptr { return uintptr(index) * paramCellWords * 8 }

// Convert is Value.To, and also lets a word name an agent.
func (p *Program) Convert(v value.Value, want value.Type) (value.Value, error) {
	if v.Kind == value.Word && want.Kind == value.Pawn {
		name, index, indexed := strings.Cut(source.Name(v.Word), "[")
		i, err := strconv.Atoi(strings.TrimSuffix(index, "]"))
		switch role := p.Cast[name]; {
		case name == "none":
			return value.Of(value.None), nil
		case role != nil && !role.Group && !indexed:
			return value.Of(role.First), nil
		case role != nil && role.Group && err == nil && i >= 0 && i < role.Count:
			return value.Of(role.First + value.Actor(i)), nil
		}
	}
	return v.To(want)
}

// Reads yields the folded name of each parameter whose setting the program would feel.
func (p *Program) Reads() iter.Seq[string] {
	return source.Names(p.ParamUses, func(use ParamUse) string { return use.Name })
}

// Accepts returns the error, if any, of giving the program these settings. The first layer that sets one wins.
func (p *Program) Accepts(layers ...value.Params) error {
	_, err := p.resolve(layers...)
	return err
}

// StartsFromParams reports whether the first value of some key depends on a parameter.
func (p *Program) StartsFromParams() bool {
	return slices.ContainsFunc(p.FirstValues, func(first Assignment) bool { return !first.Value.Const })
}

func (p *Program) param(name string, layers ...value.Params) (value.Value, bool) {
	name = source.Name(name)
	for _, layer := range layers {
		if setting, ok := layer[name]; ok {
			return setting.Value, true
		}
	}
	for _, declared := range p.Params {
		if source.Name(declared.Name.Value) == name {
			return declared.Value, true
		}
	}
	return value.Value{}, false
}

// ParamTerm returns the term that reads one of [Program.ParamUses].
func ParamTerm(t value.Type, index int) Term {
	offset := ParamOffset(index)
	term := Term{Type: t}
	switch t.Kind {
	case value.Float:
		term.Float = func(c *Context) float64 { return *memory.At[float64](c.params, offset) }
	case value.Word:
		term.Word = func(c *Context) string { return c.cohort.params.values[index].Word }
	case value.Points:
		term.At = func(c *Context) memory.Block { return memory.BlockOf(&c.cohort.params.values[index].Points) }
	default:
		term = Load(t, func(c *Context) *value.Cell { return memory.At[value.Cell](c.params, offset) })
	}
	term.Param = index + 1
	return term
}
