package sweep

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/btarena/arena/ai/source"
)

// Candidate is some values, one for each range, and what they gave.
type Candidate struct {
	Values []float64
	*Cell

	place []float64 // each from 0 to 1
}

// trials runs candidates and remembers them, for all the searches of one tuning.
type trials struct {
	*Tuning
	ctx context.Context
	err error

	// A candidate gets the first seeds, and up to the most while it might be the best.
	firstSeeds, mostSeeds int
	// affordable is how many runs take a few seconds. Beyond it, only what a verdict needs is run.
	affordable, spent int

	byValues map[string]*Candidate
	all      []*Candidate
	seen     []outcomes
	widest   []float64 // for each metric, the most that two seeds of one candidate have differed
}

const usualSeeds = 50

// newTrials counts work and not time, so that the answer is the same anywhere.
func newTrials(ctx context.Context, t *Tuning) *trials {
	const pawnTicks = 6e8
	metrics := len(t.Scenario.About().Metrics)
	tr := &trials{
		Tuning: t, ctx: ctx, firstSeeds: cmp.Or(t.Seeds, usualSeeds),
		affordable: int(pawnTicks / float64(t.Scenario.About().Agents+10) / (float64(t.Scenario.About().Duration) + 100)),
		byValues:   map[string]*Candidate{}, seen: make([]outcomes, metrics), widest: make([]float64, metrics),
	}
	tr.mostSeeds = min(max(32*max(tr.firstSeeds, usualSeeds), tr.affordable/8), MaxRuns/8)
	return tr
}

// at returns the candidate at a place in the cube in which each range runs from 0 to 1.
func (tr *trials) at(place []float64) *Candidate {
	values := make([]float64, len(place))
	for i, r := range tr.Ranges {
		values[i] = rounded(r.Min+float64(place[i]*(r.Max-r.Min)), 9)
	}
	return tr.with(values)
}

// with returns the candidate that is nearest to some values. A new one has had no runs.
func (tr *trials) with(values []float64) *Candidate {
	c := &Candidate{}
	for i, r := range tr.Ranges {
		value := min(max(values[i], r.Min), r.Max)
		if r.Step > 0 {
			value = r.at(min(math.Round((value-r.Min)/r.Step), math.Floor((r.Max-r.Min)/r.Step+1e-9)))
		}
		c.Values = append(c.Values, value)
		c.place = append(c.place, (value-r.Min)/(r.Max-r.Min))
	}
	key := fmt.Sprint(c.Values)
	if known := tr.byValues[key]; known != nil {
		return known
	}
	c.Cell = newCell(nil, tr.seen)
	tr.byValues[key] = c
	tr.all = append(tr.all, c)
	if tr.Progress != nil {
		tr.Progress()
	}
	return c
}

// exact reports whether every seed is known to give what the candidate has given.
func (c *Candidate) exact() bool { return c.Runs() > 0 && !c.Rolled() }

// extend runs a candidate until it has had so many seeds, counted from the given one.
func (tr *trials) extend(c *Candidate, from uint64, seeds int) {
	if c.Runs() == 0 && !tr.all[max(0, len(tr.all)-2)].Rolled() { // like the one before, it may need only one
		tr.run(c, from, 1)
	}
	if c.Runs() < seeds && !c.exact() {
		tr.run(c, from+uint64(c.Runs()), seeds-c.Runs())
	}
}

func (tr *trials) run(c *Candidate, from uint64, seeds int) {
	if tr.err != nil {
		return
	}
	sweep := Sweep{Scenario: tr.Scenario, FirstSeed: from, Seeds: seeds, Threads: tr.Threads}
	for i, r := range tr.Ranges {
		sweep.Axes = append(sweep.Axes, Axis{r.Name, []string{source.FormatNumber(c.Values[i])}})
	}
	tr.err = sweep.Run(tr.ctx, 0, func(rows []Row) error {
		for i := range rows {
			c.add(&rows[i])
		}
		return nil
	})
	tr.spent += seeds
	for i, e := range c.Metrics {
		tr.widest[i] = max(tr.widest[i], e.most-e.least)
	}
}

// doubt is about the margin that a candidate's mean would have after so many seeds. It allows
// for an outcome that other candidates have shown and that is too rare to have come up here.
func (tr *trials) doubt(c *Candidate, m measure, seeds int) float64 {
	e := c.estimate(m)
	if !e.rolled || e.Samples == 0 || !finite(e.Mean()) {
		return 0
	}
	variance := e.spread / float64(max(e.Samples-1, 1))
	widest, isRate := e.rate()
	if isRate {
		variance = e.Mean() * (widest - e.Mean())
	} else {
		widest = tr.widest[m.metric]
	}
	n := float64(seeds) * float64(e.Samples) / float64(c.Runs())
	return max(2*math.Sqrt(variance/n), 3.7*math.Abs(widest)/n)
}

func distance(a, b *Candidate) float64 { return floats.Distance(a.place, b.place, math.Inf(1)) }

// between returns a candidate about half way from one to another, with as few digits as that allows.
func (tr *trials) between(a, b *Candidate) *Candidate {
	values := make([]float64, len(a.Values))
	for i := range values {
		middle := (a.Values[i] + b.Values[i]) / 2
		gap := math.Abs(a.Values[i] - b.Values[i])
		for digits := 1; digits <= 12; digits++ {
			values[i] = rounded(middle, digits)
			if math.Abs(values[i]-middle) <= gap/8 {
				break
			}
		}
	}
	return tr.with(values)
}

func (tr *trials) cheap() bool { return tr.spent < tr.affordable }
