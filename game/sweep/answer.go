package sweep

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Answer is the best that a search found.
type Answer struct {
	// Met is set if every verdict is, and no run with these values stopped.
	Met bool
	// Best is on the first seeds, and Confirmed is the same values on more seeds after those.
	// If no roll was drawn they are the same.
	Best, Confirmed Candidate
	// Verdicts has one for each goal, and one on the share of runs that give each of their metrics a value.
	Verdicts []Verdict
	// Conflict lists goals that can each be met, but not together.
	Conflict []TradeOff
	// Tried is how many candidates there were, and Stopped at how many of them a run stopped.
	Tried, Stopped int

	tuning      *Tuning
	conflicting []*target
	stopping    *Candidate
	lacking     map[*target]int // how many candidates had a run with no value
}

// Verdict is how an answer does for one goal.
type Verdict struct {
	Goal   Goal
	Result Result
	// OutOfReach is set if no candidate met the goal, even alone. Below and Above are then
	// the nearest on each side, or nil.
	OutOfReach   bool
	Below, Above *Candidate

	target *target
}

// Of returns what a candidate gave for the goal's metric.
func (v Verdict) Of(c Candidate) Estimate { return c.estimate(v.target.measure) }

func (a *Answer) has(r Result) bool {
	return slices.ContainsFunc(a.Verdicts, func(v Verdict) bool { return v.Result == r })
}

func (a *Answer) noteTrials(all []*Candidate) {
	a.Tried = len(all)
	a.lacking = map[*target]int{}
	for _, c := range all {
		if c.Errors > 0 {
			a.Stopped++
			a.stopping = cmp.Or(a.stopping, c)
			continue
		}
		for _, v := range a.Verdicts {
			if v.target.implied && v.Of(*c).Mean() < 1 {
				a.lacking[v.target]++
			}
		}
	}
}

func (t *Tuning) setLine(c Candidate) string { return "--set " + strings.Join(t.Set(c), " --set ") }

// String tells what was found, or why nothing was. If the goals are met, its last line is the settings.
func (a *Answer) String() string {
	var text strings.Builder
	say := func(format string, args ...any) { fmt.Fprintf(&text, format+"\n", args...) }
	a.tellFailure(say)
	a.tellRuledOut(say)
	seeds := a.Best.Runs()
	if a.Best.exact() {
		say("%s, the best of %d candidates. No roll was drawn, so every seed gives the same.", a.results(a.Best), a.Tried)
	} else {
		say("%s on the seeds 1 to %d, the best of %d candidates.", a.results(a.Best), seeds, a.Tried)
		say("%s on the seeds %d to %d, which the search did not use.", a.results(a.Confirmed), seeds+1, seeds+a.Confirmed.Runs())
	}
	if a.Met {
		say("%s", a.tuning.setLine(a.Best))
	} else {
		say("That is with %s, which is not an answer.", a.tuning.setLine(a.Best))
	}
	return text.String()
}

// results gives a candidate's mean for each metric that has a goal.
func (a *Answer) results(c Candidate) string {
	var texts []string
	for _, v := range a.Verdicts {
		if text := a.result(v, c); !v.target.implied && !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	return strings.Join(texts, " and ")
}

func (a *Answer) result(v Verdict, c Candidate) string {
	e := v.Of(c)
	text := v.Goal.Metric + " is " + e.String()
	someLack := slices.ContainsFunc(a.Verdicts, func(share Verdict) bool {
		return a.lacking[share.target] > 0 && share.target.measure.metric == v.target.measure.metric
	})
	if !c.exact() && (e.Samples < c.Runs() || someLack && !v.target.measure.share) {
		text += fmt.Sprintf(" (in %d of %d runs)", e.Samples, c.Runs())
	}
	return text
}

func (a *Answer) tellFailure(say func(string, ...any)) {
	if a.Confirmed.Errors > 0 {
		say("%d of the %d fresh runs stopped, the first on: %s", a.Confirmed.Errors, a.Confirmed.Runs(), a.Confirmed.FirstError)
		return
	}
	if a.Conflict != nil {
		a.tellConflict(say)
		return
	}
	someOutOfReach := slices.ContainsFunc(a.Verdicts, func(v Verdict) bool { return v.OutOfReach })
	for _, v := range a.Verdicts {
		switch {
		case v.OutOfReach:
			say("The goal %s was not met by any of %d candidates.", v.Goal, a.Tried)
			a.tellNearest(say, v, "below", v.Below)
			a.tellNearest(say, v, "above", v.Above)
		case v.Result == Met || someOutOfReach:
		case v.Result == Missed:
			say("The goal %s was not met on fresh seeds; a greater --seeds lets the search see more.", v.Goal)
		case !v.Goal.isExtreme():
			say("The goal %s is not shown to be met: its interval is too wide. Give a greater --seeds, or a wider range.", v.Goal)
		case a.Best.exact():
			say("The goal %s was not met: no candidate did better than any other. Try other ranges or parameters.", v.Goal)
		default:
			say("The goal %s is not shown to be met: no candidate did clearly better than the rest. Give a greater --seeds, or other ranges.", v.Goal)
		}
	}
}

func (a *Answer) tellNearest(say func(string, ...any), v Verdict, side string, c *Candidate) {
	if c == nil {
		say("  nothing was %s it", side)
		return
	}
	say("  nearest %s: %s with %s", side, a.result(v, *c), a.tuning.setLine(*c))
}

func (a *Answer) tellConflict(say func(string, ...any)) {
	var goals []string
	for _, t := range a.Conflict {
		goals = append(goals, t.GivesUp.String())
	}
	say("The goals %s conflict: none of %d candidates met them together. The nearest trade-offs:", strings.Join(goals, " and "), a.Tried)
	for _, trade := range a.Conflict {
		var results []string
		for _, t := range a.conflicting {
			results = append(results, a.result(Verdict{Goal: t.Goal, target: t}, *trade.Candidate))
		}
		say("  giving up %s: %s with %s", trade.GivesUp, strings.Join(slices.Compact(results), " and "), a.tuning.setLine(*trade.Candidate))
	}
}

func (a *Answer) tellRuledOut(say func(string, ...any)) {
	if c := a.stopping; c != nil {
		say("%d candidates were ruled out because runs stopped, as %d of %d did with %s: %s", a.Stopped, c.Errors, c.Runs(), a.tuning.setLine(*c), c.FirstError)
	}
	for _, v := range a.Verdicts {
		if count := a.lacking[v.target]; count > 0 {
			say("%d candidates were ruled out because %s had no value in some runs. A goal such as %s=90%%.. allows for that.",
				count, strings.TrimSuffix(v.Goal.Metric, shareSuffix), v.Goal.Metric)
		}
	}
}
