package panel

import (
	"errors"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/internal/window/paint"
	"github.com/btarena/arena/internal/window/widget"
)

// roster is the list of agents to pick from.
type roster struct {
	query   string
	entries []rosterEntry
	more    bool // there are others that match
	madeAt  time.Time
}

type rosterEntry struct {
	who          inspect.Identity
	label, state string
}

// refresh puts first the rarest names, such as a boss's.
func (r *roster) refresh(crowd *ai.Crowd) {
	const mostListed, mostCounted = 500, 20_000
	r.entries = r.entries[:0]
	r.more = false
	r.madeAt = time.Now()
	var found []inspect.Agent
	counts := map[*ai.Program]int{}
	for a := range crowd.Actors() {
		agent := inspect.Agent{Crowd: crowd, Actor: a}
		if r.query == "" || strings.Contains(source.Name(agent.Label()+" "+crowd.Program(a).Name+" "+crowd.State(a)), source.Name(r.query)) {
			found = append(found, agent)
			counts[crowd.Program(a)]++
		}
		if len(found) == mostCounted {
			break
		}
	}
	slices.SortStableFunc(found, func(x, y inspect.Agent) int { return counts[crowd.Program(x.Actor)] - counts[crowd.Program(y.Actor)] })
	r.more = len(found) > mostListed
	for _, agent := range found[:min(len(found), mostListed)] {
		r.entries = append(r.entries, rosterEntry{agent.Identity(), agent.Label(), crowd.State(agent.Actor)})
	}
}

// Watch follows an agent, as a person has asked.
func (d *Panels) Watch(a ai.Actor) {
	if a != d.Bench.Watched() {
		d.Bench.Watch(a)
	}
	if d.Picked != nil {
		d.Picked(a)
	}
}

func (d *Panels) drawRoster(c paint.Canvas, search, area gmath.Rect) {
	const narrowest, every = 130, 200 * time.Millisecond
	r := &d.roster
	d.UI.Field(c, search, widget.Field{ID: "find", Value: r.query, Hint: "Find a name or a state", Commit: func(string) error { return nil }, Change: func(query string) {
		r.query = query
		r.refresh(d.crowd())
	}})
	isAimedAt := area.Contains(d.UI.Cursor) && !d.UI.Resting() && r.entries != nil // it holds still for the click
	if time.Since(r.madeAt) > every && !isAimedAt {
		r.refresh(d.crowd())
	}
	if len(r.entries) == 0 {
		hint(c, area, "There are no such agents now.")
	}
	if r.more {
		hint(c, paint.CutBottom(&area, 20), "There are more; find one by its name.")
	}
	columns := max(1, int(area.Width()/narrowest))
	c, list := d.UI.Scrolled(c, "agents", area, rowHeight*math.Ceil(float64(len(r.entries))/float64(columns)))
	width := list.Width() / float64(columns)
	for entries := range slices.Chunk(r.entries, columns) {
		row := nextRow(&list)
		for i := 0; i < len(entries) && widget.Shows(c, row); i++ {
			box := paint.CutLeft(&row, width)
			paint.CutRight(&box, 3)
			d.drawRosterEntry(c, box, entries[i])
		}
	}
}

func (d *Panels) drawRosterEntry(c paint.Canvas, box gmath.Rect, e rosterEntry) {
	id := "agent " + e.label
	d.UI.Button(c, box, widget.Button{
		ID:    id,
		Label: c.Fit(strings.TrimSuffix(e.label+" · "+e.state, " · "), paint.Small, box.Width()-8),
		Lit:   e.who == d.agent().Identity(),
		Click: func() {
			if a := host.CrowdOf(d.crowd()).Seek(e.who); a != ai.None {
				d.Watch(a)
			} else {
				d.UI.Complain(id, errors.New(e.label+" has gone since"))
			}
		},
	})
}
