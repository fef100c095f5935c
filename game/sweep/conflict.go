package sweep

import "slices"

// TradeOff is the candidate that comes nearest to one goal while it meets the others that are
// in conflict with it.
type TradeOff struct {
	GivesUp Goal
	*Candidate
}

// diagnose finds out why no candidate is near all the goals: some are out of reach even
// alone, or else a few of them conflict.
func (s *search) diagnose(a *Answer) {
	reachable := true
	for i, t := range s.goals {
		alone := s.narrowed([]*target{t}, nil)
		if !alone.nearAll(alone.best) {
			reachable = false
			v := &a.Verdicts[i]
			v.OutOfReach = true
			v.Below, v.Above = alone.nearest(t)
		}
	}
	if !reachable {
		return
	}
	conflict := s.goals
	for _, t := range s.goals {
		rest := s.narrowed(without(conflict, t), nil)
		if !rest.nearAll(rest.best) {
			conflict = without(conflict, t)
		}
	}
	for _, t := range conflict {
		a.Conflict = append(a.Conflict, TradeOff{t.Goal, s.narrowed(without(conflict, t), t).simplest()})
		a.conflicting = append(a.conflicting, t)
	}
}

// narrowed searches again for other goals, from the candidates that there are.
func (s *search) narrowed(goals []*target, objective *target) *search {
	if objective == nil && s.coversOnly(goals) {
		return s
	}
	next := newSearch(s.trials, goals, objective)
	next.contenders(1, 0)
	if !next.settled() {
		next.spent = min(next.spent, next.affordable/2)
		next.explore()
	}
	return next
}

// coversOnly reports whether this search has been for just the given goals, as far as any candidate showed.
func (s *search) coversOnly(goals []*target) bool {
	for _, t := range s.goals {
		if !slices.Contains(goals, t) && (!t.implied || slices.ContainsFunc(s.all, s.lapsed)) {
			return false
		}
	}
	return true
}

func without(targets []*target, t *target) []*target {
	return slices.DeleteFunc(slices.Clone(targets), func(other *target) bool { return other == t })
}
