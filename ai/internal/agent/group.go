package agent

import (
	"strconv"

	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/schedule"
	"github.com/btarena/arena/ai/internal/value"
)

// group is agents that were added together. They have consecutive actors, and one stretch of memory.
type group struct {
	identity
	program *Program
	first   value.Actor
	memory  []uint64
	boxes   [][]memory.Block
}

// identity is what names a group's agents and gives them their rolls.
type identity struct {
	name  string
	count int         // as in its Spawn
	zero  value.Actor // that of its member 0, who may be gone
	salt  uint64      // tells it from others of its name
}

func newGroup(id identity, p *Program, span schedule.Span) *group {
	g := &group{identity: id, program: p, first: span.First, memory: memory.NewWords(span.Len() * p.Layout.Words())}
	if p.Layout.HasBoxes() {
		g.boxes = make([][]memory.Block, span.Len())
		for i := range g.boxes {
			g.boxes[i] = p.Layout.NewBoxes()
		}
	}
	return g
}

func (g *group) state(a value.Actor) memory.Agent {
	state := memory.Agent{Block: memory.BlockAt(g.memory, int(a-g.first)*g.program.Layout.Words())}
	if g.boxes != nil {
		state.Boxes = g.boxes[a-g.first]
	}
	return state
}

// part returns the state of some of the group.
func (g *group) part(span schedule.Span) (words []uint64, boxes [][]memory.Block) {
	each := g.program.Layout.Words()
	from, to := int(span.First-g.first), int(span.End-g.first)
	if g.boxes != nil {
		boxes = g.boxes[from:to]
	}
	return g.memory[from*each : to*each], boxes
}

func (id *identity) nameOf(a value.Actor) string {
	if id.count == 0 {
		return id.name
	}
	return id.name + "[" + strconv.Itoa(int(a-id.zero)) + "]"
}

// Name returns an agent's name.
func (cr *Crowd) Name(a value.Actor) string {
	if !cr.Has(a) {
		return "none"
	}
	return cr.groups[a].nameOf(a)
}
