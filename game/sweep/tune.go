package sweep

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/scenario"
)

// Goal is a value for a metric's mean to have: -Inf for its least, and +Inf for its greatest.
type Goal struct {
	Metric string
	Value  float64
}

// ParseGoal reads "metric=VALUE", "metric=60%", "metric=min" or "metric=max".
func ParseGoal(spec string) (Goal, error) {
	name, text, _ := strings.Cut(spec, "=")
	goal := Goal{Metric: strings.TrimSpace(name)}
	if sign := map[string]int{"min": -1, "max": 1}[source.Word(text)]; sign != 0 {
		goal.Value = math.Inf(sign)
		return goal, nil
	}
	text, percent := strings.CutSuffix(strings.TrimSpace(text), "%")
	value, err := ai.ParseValue(text)
	if err != nil || value.Kind > ai.Float || !finite(value.Float) {
		return goal, source.Errorf(source.Pos{File: "--goal " + spec}, "a goal is metric=NUMBER, metric=min or metric=max; write a decimal with a point")
	}
	if goal.Value = value.Float; percent {
		goal.Value /= 100
	}
	return goal, nil
}

// MaxRanges is the most parameters that can be tuned at once.
const MaxRanges = 16

// Tuning is a search for the values of some parameters that meet a goal. Every candidate is
// tried on the same seeds, and the answer is then confirmed on others.
type Tuning struct {
	Scenario *scenario.Scenario
	Ranges   []Range
	Goal     Goal
	// Seeds is how many each candidate gets. If it is zero, a cheaper scenario gets more.
	Seeds   int
	Threads int
	// Progress, if it is given, is told of each candidate.
	Progress func()
}

// Candidate is some values, one for each range, and what they gave.
type Candidate struct {
	Values []float64
	*Cell
	place []float64 // each from 0 to 1
}

// Answer is the best that a search found.
type Answer struct {
	Met bool
	// Best is on the seeds 1 to Seeds, and Confirmed is the same values on more seeds after those.
	Best, Confirmed Candidate
	// Below and Above are the nearest on each side of a goal that is a number. Either may be nil.
	Below, Above *Candidate
	// Metric is the goal's place among the metrics; one past the last is the pass rate.
	Metric, Seeds, Tried int
}

// Set returns the values as --set takes them.
func (t *Tuning) Set(c Candidate) (set []string) {
	for i, r := range t.Ranges {
		set = append(set, r.Name+"="+ai.FormatNumber(c.Values[i]))
	}
	return set
}

// Of returns what a candidate gave for the goal's metric.
func (a *Answer) Of(c Candidate) Estimate { return c.estimate(a.Metric) }

func (t *Tuning) check() (metric int, err error) {
	if len(t.Ranges) < 1 || len(t.Ranges) > MaxRanges {
		return 0, source.Errorf(source.Pos{File: "--vary"}, "tune takes from 1 to %d parameters", MaxRanges)
	}
	ends := Sweep{Scenario: t.Scenario, Seeds: max(t.Seeds, 1)}
	for i, r := range t.Ranges {
		if r.Min == r.Max {
			return 0, badVary(r.Name, "the range is empty: its min is its max")
		}
		if r.Step == 0 && wantsWhole(t.Scenario, r) {
			t.Ranges[i] = Range{r.Name, math.Ceil(r.Min), math.Floor(r.Max), 1}
		}
		ends.Axes = append(ends.Axes, Axis{r.Name, []string{ai.FormatNumber(t.Ranges[i].Min), ai.FormatNumber(t.Ranges[i].Max)}})
	}
	if err := ends.Check(); err != nil {
		return 0, err
	}
	return ends.Columns().metric("--goal", t.Goal.Metric)
}

// seeds shares a fixed amount of work among the candidates, so the answer is the same anywhere.
func (t *Tuning) seeds() int {
	if t.Seeds > 0 {
		return t.Seeds
	}
	const pawnTicks = 6e8
	candidates := float64(90 * len(t.Ranges) * (len(t.Ranges) + 1))
	if finite(t.Goal.Value) {
		candidates = 60 + 20*float64(len(t.Ranges))
	}
	return int(min(max(pawnTicks/candidates/float64(t.Scenario.Pawns()+10)/float64(t.Scenario.Duration+100), 50), 4000))
}

// Run searches. A goal that is not met is no error.
func (t *Tuning) Run(ctx context.Context) (*Answer, error) {
	t.Ranges = slices.Clone(t.Ranges)
	metric, err := t.check()
	if err != nil {
		return nil, err
	}
	// Where the seed seems to make no difference, a few will do.
	const few = 3
	answer, err := t.attempt(ctx, metric, min(few, t.seeds()))
	if err == nil && t.seeds() > few && (answer == nil || answer.Of(answer.Confirmed).Margin() > 0 || !answer.Met && answer.Of(answer.Confirmed).Mean() != answer.Of(answer.Best).Mean()) {
		answer, err = t.attempt(ctx, metric, t.seeds())
	}
	return answer, err
}

// attempt gives up, with no answer, if it has fewer seeds than it may and finds that they matter.
func (t *Tuning) attempt(ctx context.Context, metric, seeds int) (*Answer, error) {
	s := &search{Tuning: t, ctx: ctx, metric: metric, seeds: seeds, tried: map[string]*Candidate{}}
	best := s.run()
	if s.err != nil || s.needsSeeds {
		return nil, s.err
	}
	if math.IsNaN(s.mean(best)) {
		return nil, fmt.Errorf("%s had no value in any of the %d candidates tried. %s", t.Goal.Metric, len(s.tried), s.firstError)
	}
	a := &Answer{Best: *best, Confirmed: *best, Metric: metric, Seeds: seeds, Tried: len(s.tried), Met: true}
	if a.Confirmed.Cell = s.measure(best.Values, 1+uint64(seeds), min(4*t.seeds(), MaxRuns)); s.err != nil {
		return nil, s.err
	}
	if goal := t.Goal.Value; finite(goal) {
		a.Below, a.Above = s.nearest(-1), s.nearest(1)
		found, confirmed := a.Of(a.Best), a.Of(a.Confirmed)
		tolerance := s.tolerance()
		// Half as much again as the 95% margins, so that chance seldom fails a good answer.
		a.Met = math.Abs(found.Mean()-goal) <= max(tolerance, found.Margin()) &&
			math.Abs(confirmed.Mean()-goal) <= max(tolerance, 1.5*math.Hypot(found.Margin(), confirmed.Margin()))
	}
	return a, nil
}
