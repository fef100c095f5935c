package ai

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/btarena/arena/ai/source"
)

// Param is a parameter's declaration, or a setting of it. Min, Max and Step shape
// sliders and sweeps and forbid nothing.
type Param struct {
	Name           source.Text
	Value          Value
	Min, Max, Step *float64
	Doc            string
	// Written is the value as a file has it, if one does.
	Written source.Code
}

// ParamDecl is a [Param] as a file has it.
type ParamDecl struct {
	Value source.Code `key:",main,required" doc:"A number, duration, boolean, word, point or list of points"`
	Min   source.Code `doc:"Where a slider or a sweep begins"`
	Max   source.Code `doc:"Where a slider or a sweep ends"`
	Step  source.Code `doc:"How far a slider or a sweep moves at a time"`
	Doc   string      `doc:"What the parameter is for"`
}

// ReadParams reads the values in declarations.
func ReadParams(r *source.Report, decls []source.Named[ParamDecl]) []Param {
	read := func(code source.Code) Value {
		if !code.IsSet() || code.Value == source.Mistake {
			return Value{}
		}
		value, err := ParseValue(code.Value)
		if err != nil {
			r.Errorf(code.Pos, "%v", err)
		}
		return value
	}
	number := func(code source.Code) *float64 {
		value := read(code)
		if value.Kind == Invalid {
			return nil
		}
		if _, err := value.To(Type{Kind: Float}); err != nil {
			r.Errorf(code.Pos, "%v", err)
		}
		return &value.Float
	}
	params := make([]Param, len(decls))
	for i, decl := range decls {
		d := decl.Value
		p := Param{decl.Name, read(d.Value), number(d.Min), number(d.Max), number(d.Step), d.Doc, d.Value}
		if p.Min != nil && p.Max != nil && *p.Min > *p.Max {
			r.Errorf(d.Min.Pos, "min is above max")
		}
		if p.Step != nil && *p.Step <= 0 {
			r.Errorf(d.Step.Pos, "step must be above 0")
		}
		params[i] = p
	}
	return params
}

// Accepts returns an error unless the value is of the same sort as the default.
func (p Param) Accepts(v Value) error {
	if p.Value.Kind == Invalid || v.Kind == Invalid {
		return nil
	}
	_, err := v.To(p.sort())
	return err
}

func (p Param) sort() Type {
	if p.Value.Kind == Int {
		return Type{Kind: Float}
	}
	return Type{Kind: p.Value.Kind}
}

// Params is a set of parameters. Fill it with Put or Set, which fold the names.
type Params map[string]Param

// Put adds or replaces a parameter.
func (ps Params) Put(p Param) { ps[source.Name(p.Name.Value)] = p }

// Set gives a parameter a value, and returns the set.
func (ps Params) Set(name string, v Value) Params {
	ps.Put(Param{Name: source.Text{Value: name}, Value: v})
	return ps
}

// paramUse is a place in a group's table of parameters: one parameter, converted
// to what its readers want.
type paramUse struct {
	name     string // folded
	declared *Param // nil if only the scenario or the pawn can give it
	want     Type
	limits   limits
}

// paramCell holds a parameter in each form that is read in a hot path.
type paramCell struct {
	cell
	ticks Duration
}

const paramCellWords = 3

// limits are the numbers that an argument takes.
type limits struct {
	what     string
	min, max float64
}

var unlimited = limits{min: math.Inf(-1), max: math.Inf(1)}

func (l limits) check(x float64) error {
	switch {
	case x < l.min && l.min == 0:
		return fmt.Errorf("%s cannot be negative, and is %s", l.what, FormatNumber(x))
	case x < l.min:
		return fmt.Errorf("%s is at least %s, not %s", l.what, FormatNumber(l.min), FormatNumber(x))
	case x > l.max:
		return fmt.Errorf("%s is at most %s, not %s", l.what, FormatNumber(l.max), FormatNumber(x))
	}
	return nil
}

// paramTable is the values of a program's parameters under some settings.
type paramTable struct {
	words  []uint64
	values []Value
}

// resolve works out every parameter. The first layer that sets one wins.
func (p *Program) resolve(layers ...Params) (paramTable, error) {
	table := paramTable{make([]uint64, len(p.params)*paramCellWords+1), make([]Value, len(p.params))}
	var report source.Report
	for i, use := range p.params {
		setting := use.declared
		for _, layer := range layers {
			if found, ok := layer[use.name]; ok {
				setting = &found
				break
			}
		}
		if setting == nil {
			report.Errorf(p.paramPlaces[i], "this pawn has no value for $%s; give it a default under params", use.name)
			continue
		}
		value, err := p.convert(setting.Value, use.want)
		if err == nil && use.want.isNumber() {
			err = use.limits.check(value.Float)
		}
		if err != nil && setting.Value.Kind != Invalid {
			report.Errorf(setting.Name.Pos, "parameter %s: %v (used at %s)", setting.Name.Value, err, p.paramPlaces[i])
		}
		table.values[i] = value
		*at[paramCell](blockAt(table.words, 0), paramOffset(i)) = paramCell{encode(value), Seconds(value.Float)}
	}
	return table, report.Err()
}

func paramOffset(index int) uintptr { return uintptr(index) * paramCellWords * 8 }

// convert is Value.To, and also lets a word name a pawn.
func (p *Program) convert(v Value, want Type) (Value, error) {
	if v.Kind == Word && want.Kind == Pawn {
		name, index, indexed := strings.Cut(source.Name(v.Word), "[")
		i, err := strconv.Atoi(strings.TrimSuffix(index, "]"))
		switch role := p.cast[name]; {
		case name == "none":
			return ValueOf(None), nil
		case role != nil && !role.Group && !indexed:
			return ValueOf(role.First), nil
		case role != nil && role.Group && err == nil && i >= 0 && i < role.Count:
			return ValueOf(role.First + Actor(i)), nil
		}
	}
	return v.To(want)
}

// Reads yields the folded name of each parameter whose setting the program would feel.
func (p *Program) Reads() iter.Seq[string] {
	return source.Names(p.params, func(use paramUse) string { return use.name })
}

// Accepts returns the error, if any, of giving the program these settings. The first layer that sets one wins.
func (p *Program) Accepts(layers ...Params) error {
	_, err := p.resolve(layers...)
	return err
}

// StartsFromParams reports whether the first value of some key depends on a parameter.
func (p *Program) StartsFromParams() bool {
	return slices.ContainsFunc(p.firstValues, func(first Assignment) bool { return !first.value.Const })
}

// Params lists the parameters that the program's brains declare, outermost first.
func (p *Program) Params() []Param { return p.declared }

func (p *Program) param(name string, layers ...Params) (Value, bool) {
	name = source.Name(name)
	for _, layer := range layers {
		if setting, ok := layer[name]; ok {
			return setting.Value, true
		}
	}
	for _, declared := range p.declared {
		if source.Name(declared.Name.Value) == name {
			return declared.Value, true
		}
	}
	return Value{}, false
}
