package inspect

import (
	"cmp"
	"slices"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/match"
	"github.com/btarena/arena/ai/outline"
)

// Witness remembers enough of one agent's trace to say why it is doing what it is.
type Witness struct {
	agent   Agent // as it was last seen
	id      Identity
	label   string
	program *ai.Program // nil until it has been seen
	since   ai.Tick     // when it began to watch this brain
	memory  map[*outline.Part]*memory
	current []ai.Record // of the tick being told
}

// memory is what last happened to a part.
type memory struct {
	began      *ai.Record // the start, or the first of starts on thoughts in a row that ended alike
	started    ai.Tick    // the latest
	hasStarted bool       // while it was watched
	latest     *ai.Record
	before     []ai.Record // what had happened on the tick that it began
	ended      *ai.Record
	blocked    *ai.Record // if that was after its latest start
	cause      *ai.Record
	last       *ai.Record // of any kind but a cause or a score
	score      *ai.Record
	query      *ai.Record
	failure    *ai.Record // the latest cause that a task has given
	turns      []turn     // which of its children it has lately gone over to
}

// NewWitness returns a witness of an agent, best from its first tick on. Call [Witness.Follow], or
// make its Note method a sink for [ai.Crowd.Trace]. It makes the crowd explain itself in its records.
func NewWitness(crowd *ai.Crowd, a ai.Actor) *Witness {
	w := Await(crowd, Agent{crowd, a}.Identity())
	w.meet(a)
	return w
}

// Await is [NewWitness] for an agent that may be yet to come.
func Await(crowd *ai.Crowd, id Identity) *Witness {
	(*agent.Crowd)(crowd).Explain()
	return &Witness{agent: Agent{crowd, ai.None}, id: id, memory: map[*outline.Part]*memory{}}
}

// Follow has the crowd tell the witness all that its agent does, beside any trace, until stop is called.
func (w *Witness) Follow() (stop func()) {
	return w.agent.crowd().Follow(w.Note, func(id Identity) bool { return id == w.id })
}

// meet notes where the agent is.
func (w *Witness) meet(a ai.Actor) {
	w.agent.Actor = a
	if w.program == nil && w.agent.Crowd.Has(a) {
		w.program = w.agent.Crowd.Program(a)
		w.since = w.agent.LatestTick() + 1
		w.label = w.agent.Label()
	}
}

func (w *Witness) isPresent() bool { return w.program != nil && w.agent.Identity() == w.id }

// Actor returns the agent that it watches, or None while that is not in the crowd.
func (w *Witness) Actor() ai.Actor {
	if !w.isPresent() {
		w.meet(w.agent.crowd().Seek(w.id))
	}
	return w.agent.Actor
}

func (w *Witness) of(p *outline.Part) *memory {
	if w.memory[p] == nil {
		w.memory[p] = &memory{}
	}
	return w.memory[p]
}

// Note takes in one record, of any agent.
func (w *Witness) Note(r *ai.Record) {
	if r.Part == nil || r.Kind == ai.TestRecord || w.agent.crowd().Identity(r.Actor) != w.id {
		return
	}
	w.meet(r.Actor)
	w.since = min(w.since, r.Tick)
	w.followReload()
	if len(w.current) > 0 && w.current[0].Tick != r.Tick {
		w.current = nil
	}
	w.current = append(w.current, *r)
	m := w.of(r.Part)
	kept := &w.current[len(w.current)-1]
	if r.Kind != ai.CauseRecord && r.Kind != ai.ScoreRecord && r.Kind != ai.QueryRecord {
		m.last = kept
	}
	switch r.Kind {
	case ai.StartRecord, ai.EnterRecord:
		if r.Kind == ai.EnterRecord || !m.repeatsAt(r.Tick) {
			w.begin(m, len(w.current)-1)
		}
		m.started = r.Tick
		m.hasStarted = true
		m.latest = kept
		m.blocked = nil
	case ai.EndRecord:
		if m.ended != nil && m.ended.Result != r.Result && m.began != m.latest {
			w.beginAgain(m, r.Part)
		}
		m.ended = kept
	case ai.BlockedRecord:
		m.blocked = kept
	case ai.CauseRecord:
		m.cause = kept
		if r.Text == ai.ByTask {
			m.failure = kept
		}
	case ai.ScoreRecord:
		m.score = kept
	case ai.QueryRecord:
		m.query = kept
	}
	w.noteTurn(r)
}

// repeatsAt reports whether a start follows on one that ended at once, on the thought before.
func (m *memory) repeatsAt(tick ai.Tick) bool {
	instant := m.ended != nil && m.ended.Tick == m.started && m.ended.Result != ai.Aborted
	return m.began != nil && instant && tick <= max(m.started+1, m.ended.Next)
}

// begin takes one of this tick's records for a part's beginning.
func (w *Witness) begin(m *memory, index int) {
	m.began = &w.current[index]
	m.before = slices.Clip(w.current[:index])
}

// beginAgain ends a streak of starts, as the latest has come out otherwise than the rest.
func (w *Witness) beginAgain(m *memory, p *outline.Part) {
	for i, r := range slices.Backward(w.current) {
		if r.Part == p && r.Kind == ai.StartRecord {
			w.begin(m, i)
			m.latest = m.began
			return
		}
	}
}

// For returns a copy that is to go on watching the same agent in a crowd that is at the same
// tick: one that has been restored, or has had its brains reloaded.
func (w *Witness) For(crowd *ai.Crowd) *Witness {
	next := Await(crowd, w.id)
	if (Agent{crowd, w.agent.Actor}).Identity() == w.id {
		next.meet(w.agent.Actor)
	}
	if w.program == nil {
		return next
	}
	if next.Actor() == ai.None {
		next.program = w.program
	}
	next.since = w.since
	next.label = w.label
	version := func(p *ai.Program) match.Version {
		inner := (*agent.Handle)(p).Program()
		return match.Version{Parts: inner.Parts, Digests: inner.Digests()}
	}
	old, now := version(w.program), version(next.program)
	images := now.Parts
	if w.program.Outline().Fingerprint() != next.program.Outline().Fingerprint() {
		images = match.Parts(old, now).Image
	}
	alike := slices.Clone(images) // a record of a part that has been rewritten would be misread
	for id, image := range images {
		if image != nil && old.Digests[id] != now.Digests[image.ID] {
			alike[id] = nil
		}
	}
	for part, m := range w.memory {
		if alike[part.ID] != nil {
			next.memory[alike[part.ID]] = m.movedTo(alike)
		} else if images[part.ID] != nil {
			next.memory[images[part.ID]] = &memory{started: m.started, hasStarted: m.hasStarted}
		}
	}
	return next
}

// movedTo returns a copy for another version of the brain, given the new part for each old ID.
func (m memory) movedTo(images []*outline.Part) *memory {
	move := func(r ai.Record) ai.Record {
		r.Part = images[r.Part.ID]
		return r
	}
	for _, r := range []**ai.Record{&m.began, &m.latest, &m.ended, &m.blocked, &m.cause, &m.last, &m.score, &m.query, &m.failure} {
		if *r != nil {
			*r = new(move(**r))
		}
	}
	before, turns := m.before, m.turns
	m.before = nil
	m.turns = nil
	for _, r := range before {
		m.before = append(m.before, move(r))
	}
	if slices.ContainsFunc(m.before, func(r ai.Record) bool { return r.Part == nil }) {
		m.before = nil
		m.began = nil
	}
	for _, t := range turns {
		if image := images[t.child]; image != nil {
			m.turns = append(m.turns, turn{t.tick, image.ID})
		}
	}
	return &m
}

func (w *Witness) followReload() {
	if w.isPresent() && w.agent.Crowd.Program(w.agent.Actor) != w.program {
		*w = *w.For(w.agent.Crowd)
	}
}

// Last returns the latest record of a part, or nil.
func (w *Witness) Last(p *outline.Part) *ai.Record { return w.recall(p).last }

// Reason returns why a task last failed, unless it has not or has since succeeded.
func (w *Witness) Reason(p *outline.Part) string {
	m := w.recall(p)
	if m.failure == nil || m.ended != nil && m.ended.Result == ai.Success && m.ended.Tick > m.failure.Tick {
		return ""
	}
	return m.failure.Reason
}

func (w *Witness) recall(p *outline.Part) *memory {
	w.followReload()
	return cmp.Or(w.memory[p], &nothing)
}

var nothing memory

// Begins reports whether the record that it has just noted starts a node, enters a state or takes a
// transition. A node that starts and ends on every tick begins only on the first.
func (w *Witness) Begins(r *ai.Record) bool {
	m := w.recall(r.Part)
	return r.Kind == ai.TransitionRecord || (r.Kind == ai.StartRecord || r.Kind == ai.EnterRecord) && m.began == m.latest
}

// Branch returns the state or the node that best says what the agent did on the latest tick, or nil.
func (w *Witness) Branch() *outline.Part {
	if w.Actor() == ai.None {
		return nil
	}
	a := w.answer()
	top := w.program.Outline().Root().Children
	switch {
	case len(top) == 0 || a.Crowd.Stopped(w.agent.Actor):
		return nil
	case top[0].Kind == outline.MachinePart:
		return a.Leaf()
	case a.live(top[0]):
		live := a.liveNodes(top[0])
		if main := focus(live); main != top[0] {
			return main
		}
		return live[len(live)-1] // nothing is chosen, so its task says most
	}
	return nil
}

// sinceWhen is for a part that is active.
func (m *memory) sinceWhen() string {
	if !m.hasStarted {
		return "for as long as it has been watched"
	}
	return "since " + moment(m.started)
}
