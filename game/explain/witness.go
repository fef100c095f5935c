package explain

import (
	"cmp"
	"slices"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game"
)

// Witness remembers enough of one pawn's trace to say why it is doing what it is.
type Witness struct {
	world   *game.World
	actor   ai.Actor
	program *ai.Program
	since   ai.Tick // when it began to watch this brain
	memory  map[*ai.Part]*memory
	current []ai.Record // of the tick being told
}

// memory is what last happened to a part.
type memory struct {
	began   *ai.Record // the start, or the first of starts on ticks in a row
	started ai.Tick    // the latest
	latest  *ai.Record
	before  []ai.Record // what had happened on the tick that it began
	ended   *ai.Record
	blocked *ai.Record // if that was after its latest start
	cause   *ai.Record
	last    *ai.Record // of any kind but a cause or a score
	score   *ai.Record
	failure *ai.Record // the latest cause that a task has given
	turns   []turn     // which of its children it has lately gone over to
}

// NewWitness returns a witness whose Note method is a sink for a trace, from the first
// tick on. It makes the crowd explain itself.
func NewWitness(w *game.World, a ai.Actor) *Witness {
	w.Crowd.Explains = true
	return &Witness{world: w, actor: a, program: w.Crowd.Program(a), since: w.Now(), memory: map[*ai.Part]*memory{}}
}

func (w *Witness) of(p *ai.Part) *memory {
	if w.memory[p] == nil {
		w.memory[p] = &memory{}
	}
	return w.memory[p]
}

// Note takes in one record, of any pawn.
func (w *Witness) Note(r *ai.Record) {
	if r.Actor != w.actor || r.Part == nil || r.Kind == ai.TestRecord {
		return
	}
	w.followReload()
	if len(w.current) > 0 && w.current[0].Tick != r.Tick {
		w.current = nil
	}
	w.current = append(w.current, *r)
	m := w.of(r.Part)
	kept := &w.current[len(w.current)-1]
	if r.Kind != ai.CauseRecord && r.Kind != ai.ScoreRecord {
		m.last = kept
	}
	switch r.Kind {
	case ai.StartRecord, ai.EnterRecord:
		instant := m.ended != nil && m.ended.Tick == m.started && m.ended.Result != ai.Aborted
		if r.Kind == ai.EnterRecord || m.began == nil || !instant || r.Tick > m.started+1 {
			m.began = kept
			m.before = slices.Clip(w.current[:len(w.current)-1])
		}
		m.started = r.Tick
		m.latest = kept
		m.blocked = nil
	case ai.EndRecord:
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
	}
	w.noteTurn(r)
}

// For returns a copy that is to go on watching the same pawn in a world that is at the same
// tick: one that has been restored, or has had its brains reloaded.
func (w *Witness) For(world *game.World) *Witness {
	next := NewWitness(world, w.actor)
	if next.program.Fingerprint() != w.program.Fingerprint() {
		return next
	}
	next.since = w.since
	move := func(r ai.Record) ai.Record {
		r.Part = next.program.Parts()[r.Part.ID]
		return r
	}
	for part, old := range w.memory {
		m := *old
		m.turns = slices.Clone(m.turns)
		for _, r := range []**ai.Record{&m.began, &m.latest, &m.ended, &m.blocked, &m.cause, &m.last, &m.score, &m.failure} {
			if *r != nil && next.program != w.program {
				*r = new(move(**r))
			}
		}
		if next.program != w.program {
			m.before = slices.Clone(m.before)
			for i, r := range m.before {
				m.before[i] = move(r)
			}
		}
		next.memory[next.program.Parts()[part.ID]] = &m
	}
	return next
}

func (w *Witness) followReload() {
	if w.world.Crowd.Program(w.actor) != w.program {
		*w = *w.For(w.world)
	}
}

// Last returns the latest record of a part, or nil.
func (w *Witness) Last(p *ai.Part) *ai.Record { return w.recall(p).last }

// Reason returns why a task last failed, unless it has not or has since succeeded.
func (w *Witness) Reason(p *ai.Part) string {
	m := w.recall(p)
	if m.failure == nil || m.ended != nil && m.ended.Result == ai.Success && m.ended.Tick > m.failure.Tick {
		return ""
	}
	return m.failure.Reason
}

func (w *Witness) recall(p *ai.Part) *memory {
	w.followReload()
	return cmp.Or(w.memory[p], &nothing)
}

var nothing memory

// JustBegan reports whether the latest tick started a node, entered a state or took a
// transition. A node that starts and ends on every tick begins only on the first.
func (w *Witness) JustBegan(p *ai.Part) bool {
	r := w.recall(p).began
	if p.Kind == ai.TransitionPart {
		r = w.Last(p)
	}
	return r != nil && r.Tick == w.world.Now()-1
}

// Branch returns the state or the node that best says what the pawn did on the latest tick, or nil.
func (w *Witness) Branch() *ai.Part {
	a := w.answer()
	top := w.program.Root().Children
	switch {
	case len(top) == 0 || a.crowd.Stopped(w.actor):
		return nil
	case top[0].Kind == ai.MachinePart:
		return a.crowd.Leaf(w.actor)
	case a.live(top[0]):
		live := a.liveNodes(top[0])
		if main := focus(live); main != top[0] {
			return main
		}
		return live[len(live)-1] // nothing is chosen, so its task says most
	}
	return nil
}
