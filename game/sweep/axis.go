// Package sweep runs a scenario many times: over a grid of parameters and seeds, with
// a table, a CSV file and plots of the results, or in search of a goal.
package sweep

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/sim"
)

// Axis is a parameter, as "name" or "pawn.name", and its values as --set takes them.
type Axis struct {
	Name   string
	Values []string
}

// Range is a parameter and the numbers that it may take. A Step of zero is any number.
type Range struct {
	Name           string
	Min, Max, Step float64
}

const mostValues = 100_000

func badVary(spec, format string, args ...any) error {
	return source.Errorf(source.Pos{File: "--vary " + spec}, format, args...)
}

// declared finds the declaration of a parameter that is to be varied.
func declared(s sim.Game, spec, name string) (ai.Param, error) {
	_, own, ofPawn := strings.Cut(name, ".")
	if !ofPawn {
		own = name
	}
	params := s.Declared()
	for _, wanted := range []string{name, own} {
		if i := slices.IndexFunc(params, func(p ai.Param) bool { return source.Name(p.Name.Value) == source.Name(wanted) }); i >= 0 {
			return params[i], nil
		}
	}
	if ofPawn { // it may be the pawn's alone; setting it will tell
		return ai.Param{}, nil
	}
	return ai.Param{}, badVary(spec, "unknown parameter %q%s", name, source.Hint(name, source.Names(params, func(p ai.Param) string { return p.Name.Value })))
}

// ParseRange reads "name=min:max", "name=min:max:step", or "name" for the parameter's own
// min and max.
func ParseRange(s sim.Game, spec string) (Range, error) {
	name, text, given := strings.Cut(spec, "=")
	r := Range{Name: strings.TrimSpace(name)}
	param, err := declared(s, spec, r.Name)
	switch parts := strings.Split(text, ":"); {
	case err != nil:
		return r, err
	case !given && (param.Min == nil || param.Max == nil):
		return r, badVary(spec, "the parameter has no min and max of its own; give a range, as %s=1:10:1", r.Name)
	case !given:
		r.Min = *param.Min
		r.Max = *param.Max
	case len(parts) < 2 || len(parts) > 3:
		return r, badVary(spec, "a range is min:max or min:max:step")
	default:
		for i, part := range parts {
			value, err := ai.ParseValue(part)
			if err == nil {
				value, err = value.To(ai.Type{Kind: ai.Float})
			}
			if err != nil {
				return r, badVary(spec, "%v", err)
			}
			*[]*float64{&r.Min, &r.Max, &r.Step}[i] = value.Float
		}
		if len(parts) == 3 && r.Step <= 0 {
			return r, badVary(spec, "the step must be above 0")
		}
	}
	switch {
	case !(math.Abs(r.Max-r.Min)+r.Step <= math.MaxFloat64):
		return r, badVary(spec, "the range is too large: it has no end")
	case r.Min > r.Max:
		return r, badVary(spec, "the range is reversed: %s is above %s", source.FormatNumber(r.Min), source.FormatNumber(r.Max))
	}
	return r, nil
}

// ParseAxis reads a list such as "name=a,b", or what [ParseRange] does. A range with no step
// of its own or of its parameter's is cut in ten.
func ParseAxis(s sim.Game, spec string) (Axis, error) {
	name, text, given := strings.Cut(spec, "=")
	axis := Axis{Name: strings.TrimSpace(name)}
	param, err := declared(s, spec, axis.Name)
	switch {
	case err != nil:
		return axis, err
	case !given && param.Value.Kind == ai.Bool:
		text = "false,true"
	case !given || strings.Contains(text, ":"):
		return rangeAxis(s, spec, param)
	}
	for _, item := range splitList(text) {
		value, err := ai.ParseValue(item)
		if err != nil {
			return axis, badVary(spec, "%v; a range is written min:max:step", err)
		}
		if len(item) > 1 && item[0] == '0' && '0' <= item[1] && item[1] <= '9' {
			return axis, badVary(spec, "a comma separates values, and %s looks like part of one; write 1000, or 1.05", item)
		}
		if slices.Contains(axis.Values, valueText(value)) {
			return axis, badVary(spec, "%s is in the list twice; write a decimal with a point", item)
		}
		axis.Values = append(axis.Values, valueText(value))
	}
	return axis, nil
}

func valueText(v ai.Value) string {
	if math.IsInf(v.Float, 1) {
		return "forever"
	}
	return v.String()
}

// splitList splits at the commas that are not inside a point.
func splitList(text string) (items []string) {
	depth, start := 0, 0
	for i, r := range text {
		switch {
		case r == '[':
			depth++
		case r == ']':
			depth--
		case r == ',' && depth == 0:
			items = append(items, text[start:i])
			start = i + 1
		}
	}
	return append(items, text[start:])
}

func rangeAxis(s sim.Game, spec string, param ai.Param) (Axis, error) {
	r, err := ParseRange(s, spec)
	if err != nil {
		return Axis{}, err
	}
	if r.Step == 0 && param.Step != nil {
		r.Step = *param.Step
	}
	if r.Step == 0 {
		r.Step = max((r.Max-r.Min)/10, math.SmallestNonzeroFloat64)
		if wantsWhole(s, r) {
			r.Step = math.Ceil(r.Step)
		}
	}
	steps := math.Floor((r.Max-r.Min)/r.Step + 1e-9)
	if steps >= mostValues {
		return Axis{}, badVary(spec, "the range is too large: it has %.3g values, and the limit is %d", steps+1, mostValues)
	}
	axis := Axis{Name: r.Name}
	for i := range int(steps) + 1 {
		axis.Values = append(axis.Values, source.FormatNumber(r.at(float64(i))))
	}
	axis.Values = slices.Compact(axis.Values)
	return axis, nil
}

// at returns the number so many steps into the range, without the dust that floats leave.
func (r Range) at(steps float64) float64 {
	x := r.Min + float64(steps*r.Step)
	if math.Abs(x) < r.Step*1e-9 {
		return 0
	}
	return rounded(x, 14)
}

func rounded(x float64, digits int) float64 {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'e', digits-1, 64), 64) // it was a float just now
	return x
}

// wantsWhole reports whether the scenario takes a whole number for the parameter and no other.
func wantsWhole(s sim.Game, r Range) bool {
	takes := func(x float64) bool {
		_, err := s.Vary(r.Name + "=" + source.FormatNumber(x))
		return err == nil
	}
	middle := math.Floor((r.Min + r.Max) / 2)
	return takes(middle) && !takes(middle+0.5)
}
