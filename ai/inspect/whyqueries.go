package inspect

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/outline"
)

// Queries returns the latest record of a query for each key that has had one, the newest first.
func (w *Witness) Queries() (latest []*ai.Record) {
	if w.Actor() == ai.None {
		return nil
	}
	w.followReload()
	for _, p := range slices.Backward(w.program.Outline().Parts) {
		if r := w.recall(p).query; r != nil && r.Choice != nil {
			latest = append(latest, r)
		}
	}
	slices.SortStableFunc(latest, func(a, b *ai.Record) int { return cmp.Compare(b.Tick, a.Tick) })
	seen := map[string]bool{}
	return slices.DeleteFunc(latest, func(r *ai.Record) bool {
		isOlder := seen[r.Text]
		seen[r.Text] = true
		return isOlder
	})
}

// queries tells of the latest few.
func (a *answer) queries() {
	const most = 3
	latest := a.Queries()
	for _, r := range latest[:min(len(latest), most)] {
		a.told = append(a.told, r.Part)
		choice := r.Choice
		asked := fmt.Sprintf("The query for %s at %s", r.Text, moment(r.Tick))
		switch {
		case choice.Count == 0:
			a.say("%s had an empty list", asked)
		case choice.Winner < 0:
			a.say("%s found none of %d: %s", asked, choice.Count, ruledOut(choice))
		case ruledOut(choice) == "":
			a.say("%s picked %s", asked, victory(choice))
		default:
			a.say("%s picked %s; of %d, %s", asked, victory(choice), choice.Count, ruledOut(choice))
		}
	}
}

// victory names the winner, and the best of those that it beat.
func victory(choice *outline.Choice) string {
	winner := &choice.Candidates[choice.Winner]
	var second *outline.Candidate
	for i := range choice.Candidates {
		if c := &choice.Candidates[i]; c != winner && !c.IsOut() && (second == nil || c.Score > second.Score) {
			second = c
		}
	}
	name, score := winner.Value.Brief(), ai.ValueOf(winner.Score).Brief()
	switch {
	case second == nil:
		return name + ", the only one left"
	case choice.Top > 1 && choice.IsScored:
		return fmt.Sprintf("%s, with a score of %s, at random among the best %d", name, score, choice.Top)
	case choice.Top > 1:
		return name + " at random"
	case !choice.IsScored:
		return name + ", the first that would do"
	}
	return fmt.Sprintf("%s, with a score of %s against %s for %s", name, score, ai.ValueOf(second.Score).Brief(), second.Value.Brief())
}

// ruledOut counts those that are out for each reason.
func ruledOut(choice *outline.Choice) string {
	const mostNamed = 3
	var tests, holders, reasons []string
	failures, claimed := map[string]int{}, 0
	for _, c := range choice.Candidates {
		switch {
		case c.Failed != "" && failures[c.Failed] == 0:
			tests = append(tests, c.Failed)
		case c.Failed == "" && c.Holder != "":
			claimed++
			holders = append(holders, c.Holder)
		}
		failures[c.Failed]++
	}
	for _, test := range tests {
		reasons = append(reasons, fmt.Sprintf("%d failed %s", failures[test], test))
	}
	if claimed > mostNamed {
		holders = append(holders[:mostNamed], "others")
	}
	switch {
	case claimed == 1:
		reasons = append(reasons, "1 was claimed by "+holders[0])
	case claimed > 1:
		reasons = append(reasons, fmt.Sprintf("%d were claimed by %s", claimed, strings.Join(holders, ", ")))
	}
	if reasons != nil && len(choice.Candidates) < choice.Count {
		reasons[len(reasons)-1] += fmt.Sprintf(", counting only the first %d", len(choice.Candidates))
	}
	return strings.Join(reasons, ", and ")
}
