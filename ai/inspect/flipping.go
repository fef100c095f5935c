package inspect

import (
	"slices"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/outline"
)

// turn is a selector, a utility or a state going over to another of its children.
type turn struct {
	tick  ai.Tick
	child int32 // its ID
}

// An agent is flipping if it has made so many turns in so many ticks.
const (
	flipTurns  = 5
	flipWindow = 2 * ai.TicksPerSecond
)

func (w *Witness) noteTurn(r *ai.Record) {
	parent := r.Part.Parent
	if r.Kind != ai.EnterRecord && (r.Part.Kind != outline.NodePart || !chooses(parent) || parent.Picks() == outline.PicksByWeight) {
		return
	}
	m := w.of(parent)
	last := len(m.turns) - 1
	isLatest := last >= 0 && m.turns[last].child == r.Part.ID
	switch {
	case (r.Kind == ai.StartRecord || r.Kind == ai.EnterRecord) && !isLatest:
		for len(m.turns) > 1 && m.turns[1].tick <= r.Tick-flipWindow {
			m.turns = m.turns[1:]
		}
		m.turns = append(m.turns, turn{r.Tick, r.Part.ID})
	case r.Kind == ai.EndRecord && r.Result == ai.Failure && isLatest && m.turns[last].tick == r.Tick:
		m.turns = m.turns[:last] // one that fails as it starts has only been tried
	}
}

// flipping tells of the outermost choice that keeps going back and forth.
func (a *answer) flipping() {
	parts := a.program.Outline().Parts
	for _, p := range parts {
		turns := a.recall(p).turns
		var names []string
		count := 0
		for i := 1; i < len(turns); i++ {
			if turns[i].tick <= a.now-flipWindow {
				continue
			}
			count++
			if name := Called(parts[turns[i].child]); !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
		// One that goes on through many children is busy, not undecided.
		if count >= flipTurns && count > 2*len(names) && a.now-turns[len(turns)-1].tick <= flipWindow/flipTurns {
			slices.Sort(names)
			a.say("It is flipping between %s: %d switches in the last %s", strings.Join(names, " and "), count, ai.Duration(min(flipWindow, a.now+1)))
			return
		}
	}
}
