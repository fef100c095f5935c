package agent

import (
	"cmp"
	"fmt"

	"github.com/btarena/arena/ai/internal/match"
	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/ai/source"
)

// The roles of the slots that carrying knows.
const (
	PhaseRole = "active"
	SleepRole = "sleeps until"
)

// carrier takes agents from one version of a brain to another. It serves reloading and snapshots alike.
type carrier struct {
	old  *storedProgram
	next *Program
	from *memory.Source

	// same moves every slot, if the brain is written alike.
	same []memory.Move

	// The rest is made when it is first needed. Its lists are by old ID.
	*match.Matching
	oldParts         []*outline.Part
	phases, sleeps   []*memory.SourceSlot
	running, lasting [][]memory.Move
	keySlots         map[string]*memory.SourceSlot
}

func newCarrier(old *storedProgram, next *Program) *carrier {
	k := &carrier{old: old, next: next, from: memory.NewSource(&old.Layout)}
	if old.Fingerprint != next.Fingerprint() {
		return k
	}
	byName := map[string]*memory.Slot{}
	for _, slot := range next.Layout.Slots {
		byName[slot.Name] = slot
	}
	for _, from := range k.from.Slots {
		if from.Life < memory.Derived {
			k.same = append(k.same, memory.NewMove(from, byName[from.Name]))
		}
	}
	return k
}

// fitsAsItIs reports whether the source's agent can be copied slot for slot.
func (k *carrier) fitsAsItIs() bool {
	for i := range k.same {
		if k.same[i].Check() != nil {
			return false
		}
	}
	return k.same != nil
}

func applyAll(moves []memory.Move, to memory.Agent) (first error) {
	for i := range moves {
		first = cmp.Or(first, moves[i].Apply(to))
	}
	return first
}

// pairUp works out where each slot goes in a brain that has changed.
func (k *carrier) pairUp() {
	if k.Matching != nil {
		return
	}
	k.oldParts = k.old.outline()
	old := match.Version{Parts: k.oldParts}
	for _, part := range k.old.Parts {
		old.Digests = append(old.Digests, part.Digest)
	}
	k.Matching = match.Parts(old, match.Version{Parts: k.next.Parts, Digests: k.next.Digests()})
	byLabel := map[memory.Label]*memory.Slot{}
	for _, slot := range k.next.Layout.Slots {
		byLabel[memory.Label{Part: slot.Part, About: slot.About, Role: slot.Role}] = slot
	}
	count := len(k.oldParts)
	k.phases = make([]*memory.SourceSlot, count)
	k.sleeps = make([]*memory.SourceSlot, count)
	k.running = make([][]memory.Move, count)
	k.lasting = make([][]memory.Move, count)
	k.keySlots = map[string]*memory.SourceSlot{}
	for _, from := range k.from.Slots {
		var to *memory.Slot
		if part, about := k.Image[from.Part], k.Image[from.About]; part != nil && about != nil {
			to = byLabel[memory.Label{Part: part.ID, About: about.ID, Role: from.Role}]
		}
		k.route(from, to)
	}
}

func (k *carrier) route(from *memory.SourceSlot, to *memory.Slot) {
	part := k.oldParts[from.Part]
	if from.Role == SleepRole {
		k.sleeps[part.ID] = from
	}
	switch {
	case from.Life == memory.Key:
		k.keySlots[from.Name] = from
	case from.Role == PhaseRole:
		k.phases[part.ID] = from
	case to == nil || from.Life >= memory.Derived:
	case part.Kind == outline.ServicePart && k.isRewritten(part): // it takes its turn at once
	case from.Life == memory.Lasting:
		k.lasting[part.ID] = append(k.lasting[part.ID], memory.NewMove(from, to))
	case part.Kind == outline.TransitionPart:
		k.running[part.Parent.ID] = append(k.running[part.Parent.ID], memory.NewMove(from, to))
	default:
		k.running[part.ID] = append(k.running[part.ID], memory.NewMove(from, to))
	}
}

func (k *carrier) isRewritten(old *outline.Part) bool {
	return k.old.Parts[old.ID].Digest != k.next.Digests()[k.Image[old.ID].ID]
}

// passage is one agent's way through a carrier.
type passage struct {
	// to is the agent under the new brain, with its first values.
	to *Context
	// teamKey returns what a shared key of the old brain holds.
	teamKey func(name string) savedValue
	// leave, if the agent is alive, ends the old parts that do not carry over, and looks at it again.
	leave func(ends func(*outline.Part) bool)
	lose  func(what string)
}

// carry gives an agent the state of the one that the source has come to.
func (k *carrier) carry(p *passage) {
	if k.fitsAsItIs() {
		_ = applyAll(k.same, p.to.state()) // they have just been checked
		return
	}
	k.pairUp()
	v := k.judge()
	v.report(p.lose)
	if p.leave != nil {
		p.leave(func(old *outline.Part) bool { return !v.kept[old.ID] })
	}
	k.carryKeys(p)
	for id, old := range k.oldParts {
		if err := applyAll(k.lasting[id], p.to.state()); err != nil && id > 0 {
			p.lose(fmt.Sprintf("what %s remembers starts afresh: %v", old.Title(), err))
		}
		if v.kept[id] {
			_ = applyAll(k.running[id], p.to.state()) // the verdict has checked them
		}
	}
	v.apply(p.to)
	for _, guard := range k.next.OwnGuards {
		guard.recount(p.to)
	}
}

func (k *carrier) carryKeys(p *passage) {
	for _, old := range k.old.Keys {
		key := k.next.Key(old.Name)
		if key != nil && key.Shared && old.Slot == "" { // the team has seen to it
			continue
		}
		saved := k.valueOf(old, p)
		if key == nil {
			if !saved.isZero() {
				p.lose(fmt.Sprintf("the key %s is gone", old.Name))
			}
			continue
		}
		v, err := saved.to(key.Type)
		switch {
		case err != nil:
			p.lose(keyLoss(old.Name, err))
		case key.Shared:
			p.to.cohort.shared[key.SharedIndex].set(v)
		default:
			key.Store(p.to, v)
		}
	}
}

func (k *carrier) valueOf(key storedKey, p *passage) savedValue {
	slot := k.keySlots[key.Slot]
	if slot == nil {
		return p.teamKey(source.Name(key.Name))
	}
	if key.Kind > value.Choice {
		living, _ := slot.Living()
		return savedValue{Kind: key.Kind, Leaves: slot.Leaves(), living: living}
	}
	saved := savedValue{Kind: key.Kind, Cell: value.Cell{slot.Bits(0), slot.Bits(1)}}
	if saved.Cell[0] < uint64(len(key.Words)) {
		saved.Word = key.Words[saved.Cell[0]]
	}
	return saved
}
