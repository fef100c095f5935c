package explain

import (
	"slices"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game"
)

// Witness remembers enough of one pawn's trace to say why it is doing what it is.
type Witness struct {
	world   *game.World
	actor   ai.Actor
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
}

// NewWitness returns a witness whose Note method is a sink for a trace, from the first
// tick on. It makes the crowd explain itself.
func NewWitness(w *game.World, a ai.Actor) *Witness {
	w.Crowd.Explains = true
	return &Witness{world: w, actor: a, memory: map[*ai.Part]*memory{}}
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
	if len(w.current) > 0 && w.current[0].Tick != r.Tick {
		w.current = nil
	}
	w.current = append(w.current, *r)
	m, kept := w.of(r.Part), &w.current[len(w.current)-1]
	switch r.Kind {
	case ai.StartRecord, ai.EnterRecord:
		instant := m.ended != nil && m.ended.Tick == m.started && m.ended.Result != ai.Aborted
		if r.Kind == ai.EnterRecord || m.began == nil || !instant || r.Tick > m.started+1 {
			m.began, m.before = kept, slices.Clip(w.current[:len(w.current)-1])
		}
		m.started, m.latest, m.blocked = r.Tick, kept, nil
	case ai.EndRecord:
		m.ended = kept
	case ai.BlockedRecord:
		m.blocked = kept
	case ai.CauseRecord:
		m.cause = kept
	}
}
