package agent

import (
	"iter"
	"slices"

	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/schedule"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
)

// population is who is in a crowd.
type population struct {
	rows   []row    // by actor
	groups []*group // by actor
	paces  []pace   // by actor, as far as any has had one
	living int
	paused int

	teams       []*team
	teamsByName map[string]*team
	holders     int              // how many agents have keys that can hold one
	hasExpiring bool             // any has had a key that expires
	claims      map[uint64]claim // nil unless any has had a query that claims
	namesakes   map[string]namesakes
	retired     uint64 // how many names have gone out of use

	// A removed actor is leaving, then resting for one tick, and only then free to be given out again,
	// so that a task that remembers it has time to notice.
	leaving, resting, free schedule.Set

	// These are nil until they are needed after a change.
	runList []run
	roster  *roster
}

func newPopulation() population {
	return population{teamsByName: map[string]*team{}, namesakes: map[string]namesakes{}}
}

// row is all that a tick needs of one agent.
type row struct {
	memory memory.Block
	cohort *cohort
	// plan stands for a walk until the tick calmUntil. If it is nil, a walk before then is worth recording.
	plan      *plan
	calmUntil value.Tick
	planless  uint8 // how many walks in a row have given none
	paced     bool
}

// vacant is the row of an actor that is not in the crowd. Nothing writes to it.
var vacant = func() row {
	program := NewProgram(nil)
	program.Parts = []*outline.Part{{Kind: outline.BrainPart}}
	program.Probes = []*Probe{{}}
	program.Fingerprint = func() uint64 { return 0 }
	return row{memory: memory.BlockAt(make([]uint64, 1), 0), cohort: &cohort{program: program, team: &team{}}}
}()

// Has reports whether an actor is in the crowd.
func (cr *Crowd) Has(a value.Actor) bool {
	return uint(a) < uint(len(cr.groups)) && cr.groups[a] != nil
}

func (cr *Crowd) row(a value.Actor) *row {
	if uint(a) >= uint(len(cr.rows)) {
		return &vacant
	}
	return &cr.rows[a]
}

// Len returns the number of agents.
func (cr *Crowd) Len() int { return cr.living }

// Actors yields the agents in order. Any may be removed meanwhile.
func (cr *Crowd) Actors() iter.Seq[value.Actor] {
	return func(yield func(value.Actor) bool) {
		for a := range value.Actor(len(cr.rows)) {
			if cr.Has(a) && !yield(a) {
				return
			}
		}
	}
}

// run is agents in a row that are of one group and one cohort.
type run struct {
	schedule.Span
	group  *group
	cohort *cohort
}

// runs lists all the agents in order.
func (cr *Crowd) runs() []run {
	if cr.runList != nil {
		return cr.runList
	}
	for a, g := range cr.groups {
		last := len(cr.runList) - 1
		switch co, a := cr.rows[a].cohort, value.Actor(a); {
		case g == nil:
		case last >= 0 && cr.runList[last].End == a && cr.runList[last].group == g && cr.runList[last].cohort == co:
			cr.runList[last].End++
		default:
			cr.runList = append(cr.runList, run{schedule.Span{First: a, End: a + 1}, g, co})
		}
	}
	return cr.runList
}

// grow makes room for the actors below an end. The new ones are vacant.
func (cr *Crowd) grow(end value.Actor) {
	count := int(end) - len(cr.rows)
	if count <= 0 {
		return
	}
	cr.rows = slices.Grow(cr.rows, count)
	for range count {
		cr.rows = append(cr.rows, vacant)
	}
	cr.groups = append(cr.groups, make([]*group, count)...)
	cr.table.Grow(count)
	cr.mail.Grow(count)
	cr.results = append(cr.results, make([]output, len(cr.table.Batches)-len(cr.results))...)
}

// seat puts agents into the rows of a run, in place of any that are there, and wakes them.
func (cr *Crowd) seat(r run) {
	old := cr.rows[r.First].cohort
	r.cohort.count(cr, r.Len())
	r.cohort.offer()
	if old == vacant.cohort {
		cr.living += r.Len()
		r.cohort.team.members.Add(r.Span)
	} else {
		old.dismiss(cr, r.Span)
	}
	cr.expect(r)
	if r.cohort.sharesState() {
		r.cohort.team.sharers.Add(r.Span)
		cr.table.KeepInOrder(r.Span)
	}
	for a := r.First; a < r.End; a++ {
		cr.rows[a] = row{memory: r.group.state(a).Block, cohort: r.cohort, paced: cr.rows[a].paced}
		cr.groups[a] = r.group
	}
	cr.table.WakeAll(r.Span)
	cr.runList = nil
	cr.roster = nil
}

// expect makes ready for the keys that expire and the claims of agents that are being seated.
func (cr *Crowd) expect(r run) {
	p := r.cohort.program
	if p.Expiring != nil || slices.ContainsFunc(p.SharedKeys, func(key *Entry) bool { return key.Expires.IsSet() }) {
		cr.hasExpiring = true
	}
	if p.Claiming != nil {
		cr.table.KeepInOrder(r.Span)
	}
	if p.Claiming != nil && cr.claims == nil {
		cr.claims = map[uint64]claim{}
	}
}
