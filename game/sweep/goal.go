package sweep

import (
	"math"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
)

// Goal is the range that a metric's mean is to lie in. The ends are the same for a value, both
// -Inf for the least that can be had, and both +Inf for the greatest.
type Goal struct {
	Metric    string
	Low, High float64
}

// ParseGoal reads "metric=VALUE", "metric=LOW..HIGH" with either end or both, "metric=min"
// or "metric=max". A number may be a percentage.
func ParseGoal(spec string) (Goal, error) {
	name, text, _ := strings.Cut(spec, "=")
	goal := Goal{Metric: strings.TrimSpace(name)}
	switch source.Word(text) {
	case "min":
		goal.Low = math.Inf(-1)
		goal.High = math.Inf(-1)
		return goal, nil
	case "max":
		goal.Low = math.Inf(1)
		goal.High = math.Inf(1)
		return goal, nil
	}
	low, high, isRange := strings.Cut(text, "..")
	if !isRange {
		high = low
	}
	goal.Low = parseEnd(low, math.Inf(-1))
	goal.High = parseEnd(high, math.Inf(1))
	place := source.Pos{File: "--goal " + spec}
	switch {
	case math.IsNaN(goal.Low) || math.IsNaN(goal.High) || !finite(goal.Low) && !finite(goal.High) || strings.Contains(text, "...") || strings.ContainsAny(name, "<>"):
		return goal, source.Errorf(place, "a goal is metric=NUMBER, metric=LOW..HIGH, metric=LOW.., metric=..HIGH, metric=min or metric=max; write a decimal with a point")
	case finite(goal.Low) && finite(goal.High) && goal.Low != 0 && strings.Contains(low, "%") != strings.Contains(high, "%"):
		return goal, source.Errorf(place, "write %% after both ends, or after neither")
	case goal.Low > goal.High:
		return goal, source.Errorf(place, "the range is reversed")
	}
	return goal, nil
}

// parseEnd returns NaN for what is not a number.
func parseEnd(text string, ifOpen float64) float64 {
	text = strings.TrimSpace(text)
	if text == "" {
		return ifOpen
	}
	text, percent := strings.CutSuffix(text, "%")
	value, err := ai.ParseValue(text)
	switch {
	case err != nil || value.Kind > ai.Float || !finite(value.Float):
		return math.NaN()
	case percent:
		return rounded(value.Float/100, 15)
	}
	return value.Float
}

func (g Goal) isExtreme() bool { return g.Low == g.High && !finite(g.Low) }
func (g Goal) isValue() bool   { return g.Low == g.High && finite(g.Low) }

func (g Goal) String() string {
	end := func(x float64) string {
		if !finite(x) {
			return ""
		}
		return source.FormatNumber(x)
	}
	switch {
	case g.isExtreme() && g.Low < 0:
		return g.Metric + "=min"
	case g.isExtreme():
		return g.Metric + "=max"
	case g.isValue():
		return g.Metric + "=" + end(g.Low)
	}
	return g.Metric + "=" + end(g.Low) + ".." + end(g.High)
}

// badness is less for a mean that is nearer the goal.
func (g Goal) badness(mean float64) float64 {
	if g.isExtreme() {
		return mean * -math.Copysign(1, g.Low)
	}
	return outside(mean, g.Low, g.High)
}

// outside returns how far x is from a range.
func outside(x, low, high float64) float64 {
	switch {
	case x < low:
		return low - x
	case x > high:
		return x - high
	}
	return 0
}

// middle is that of the range, or else its open end.
func (g Goal) middle() float64 { return (g.Low + g.High) / 2 }
