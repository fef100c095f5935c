package agent

import (
	"fmt"
	"slices"

	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
)

// Spawn describes an agent, or a group of like agents.
type Spawn struct {
	// Name and the crowd's seed decide the agent's random numbers.
	Name    string
	Program *Program
	// Count above zero makes a group of that many, called Name[0] and so on.
	Count int
	// Team is who shares keys and task guards, and hears "send: {to: team}".
	Team string
	// Params are set for these agents alone, over the crowd's.
	Params value.Params
}

// Group is the agents that one [Spawn] made. They have consecutive actors.
type Group struct {
	first, count value.Actor
	program      *Program
	stride       int
	memory       []uint64
	params       paramTable
	team         *team
	shared       []*sharedKey
	guards       []*teamGuard
	spawn        Spawn
}

func (g *Group) blocks() memory.Blocks { return memory.BlocksAt(g.memory, g.first, g.stride) }

// Add spawns agents, which first think on the next tick, and returns the first.
func (cr *Crowd) Add(spawn Spawn) (value.Actor, error) {
	if spawn.Program == nil {
		return value.None, fmt.Errorf("%s has no program", spawn.Name)
	}
	g := &Group{first: value.Actor(cr.Len()), count: value.Actor(max(spawn.Count, 1)), spawn: spawn, team: cr.team(spawn.Team)}
	if err := cr.install(g, spawn.Program); err != nil {
		return value.None, err
	}
	cr.groups = append(cr.groups, g)
	g.team.groups = append(g.team.groups, g)
	cr.grow(int(g.count))
	cr.seedGroup(g)
	cr.schedule(g)
	return g.first, nil
}

func (cr *Crowd) grow(count int) {
	first := cr.Len()
	cr.groupOf = slices.Grow(cr.groupOf, count)[:first+count]
	for i := first; i < first+count; i++ {
		cr.groupOf[i] = int32(len(cr.groups) - 1)
	}
	cr.table.Grow(count)
	cr.mail.Grow(count)
	cr.results = append(cr.results, make([]batchResult, len(cr.table.Batches)-len(cr.results))...)
}

// install gives a group a program and fresh memory. After an error nothing has changed.
func (cr *Crowd) install(g *Group, p *Program) (err error) {
	next := *g
	next.program = p
	next.stride = p.Layout.Words()
	next.params, err = p.resolve(g.spawn.Params, cr.params)
	if err != nil {
		return err
	}
	if err := g.team.admits(p); err != nil {
		return err
	}
	next.memory = make([]uint64, int(g.count)*next.stride)
	fresh := g.team.link(&next)
	if err := cr.setFirstValues(&next, fresh); err != nil {
		return err
	}
	g.team.programs[p] = true
	*g = next
	cr.peeker.group = nil
	cr.outside.group = nil
	return nil
}

func (cr *Crowd) setFirstValues(g *Group, freshShared []*Entry) (err error) {
	c := &Context{crowd: cr, host: cr.host, self: value.None, now: cr.now, memory: memory.BlockAt(g.memory, 0)}
	defer c.Catch(&err)
	c.join(g)
	for _, first := range g.program.FirstValues {
		if !first.Key.Shared {
			first.Apply(c)
		} else if slices.Contains(freshShared, first.Key) {
			*first.Key.Cell(c) = value.Encode(first.Value.Eval(c))
		}
	}
	for filled := g.stride; filled < len(g.memory); filled *= 2 {
		copy(g.memory[filled:], g.memory[:filled])
	}
	return nil
}

// Reseed gives every agent the random numbers that it would have had from the start with another seed.
func (cr *Crowd) Reseed(seed uint64) {
	cr.seed = seed
	for _, g := range cr.groups {
		cr.seedGroup(g)
	}
	cr.restored = false
	cr.outside.rolled = false
	for _, c := range cr.contexts {
		c.rolled = false
	}
}

// Rolled reports whether an agent may have drawn a random number since the crowd was
// seeded. If not, every seed would have brought it to the same point.
func (cr *Crowd) Rolled() bool {
	for _, c := range cr.contexts {
		if c.rolled {
			return true
		}
	}
	return cr.outside.rolled || cr.restored
}

func (cr *Crowd) seedGroup(g *Group) {
	stream := value.NewRandom(cr.seed, g.spawn.Name)
	for i := range int(g.count) {
		random := randomSlot.in(memory.BlockAt(g.memory, i*g.stride))
		*random = stream
		if g.spawn.Count > 0 {
			*random = stream.Branch(i)
		}
	}
}
