package agent

import (
	"fmt"
	"math"
	"slices"

	"github.com/btarena/arena/ai/internal/schedule"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/internal/digest"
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
	// IsUnique promises that no other spawn has had the name, which then alone decides its rolls.
	IsUnique bool
}

// Add spawns agents, which first think on the next tick, and returns the first. After an error nothing has changed.
func (cr *Crowd) Add(spawn Spawn) (value.Actor, error) {
	count := max(spawn.Count, 1)
	switch {
	case spawn.Program == nil:
		return value.None, fmt.Errorf("the spawn %q has no program", spawn.Name)
	case spawn.Count < 0 || count > math.MaxInt32-len(cr.rows):
		return value.None, fmt.Errorf("%s cannot have a count of %d", spawn.Name, spawn.Count)
	}
	t := cr.team(spawn.Team)
	defer cr.disbandIfEmpty(t)
	if err := t.admits(spawn.Program); err != nil {
		return value.None, err
	}
	co, err := cr.cohortFor(spawn.Program, t, spawn.Params)
	if err != nil {
		return value.None, err
	}
	span := cr.room(count)
	g := newGroup(identity{name: spawn.Name, count: spawn.Count, zero: span.First}, spawn.Program, span)
	if err := cr.setFirstValues(run{span, g, co}); err != nil {
		return value.None, err
	}
	cr.spill()
	if int(span.First) < len(cr.rows) {
		cr.free.Remove(span)
	}
	cr.grow(span.End)
	salt := cr.christen(spawn.Name, count)
	if !spawn.IsUnique {
		g.salt = salt
	}
	cr.seat(run{span, g, co})
	cr.seedRun(run{span, g, co})
	for _, f := range cr.tracer.followers {
		cr.introduce(f, span)
	}
	return span.First, nil
}

// room returns the lowest actors in a row that are free.
func (cr *Crowd) room(count int) schedule.Span {
	if waiting := len(cr.rows) - cr.living; len(cr.free) == 0 && waiting > max(cr.living, 64) && !cr.finishing && !cr.isLasting {
		cr.release() // no tick has come to do it
		cr.release()
	}
	first := value.Actor(len(cr.rows))
	if i := slices.IndexFunc(cr.free, func(span schedule.Span) bool { return span.Len() >= count }); i >= 0 {
		first = cr.free[i].First
	}
	return schedule.Span{First: first, End: first + value.Actor(count)}
}

// setFirstValues fills the state of a run that is the whole of its group.
func (cr *Crowd) setFirstValues(r run) (err error) {
	c := &cr.builder
	c.self = value.None
	defer c.Catch(&err)
	for a := r.First; a == r.First || a < r.End && r.group.boxes != nil; a++ {
		c.inhabit(r.cohort, r.group.state(a))
		for i := range r.cohort.program.FirstValues {
			if first := &r.cohort.program.FirstValues[i]; !first.Key.Shared {
				first.Apply(c)
			}
		}
	}
	words := r.group.memory
	for filled := r.cohort.program.Layout.Words(); filled < len(words); filled *= 2 {
		copy(words[filled:], words[:filled])
	}
	return nil
}

// namesakes is the groups of one name.
type namesakes struct {
	Living int
	// Next is the salt for the next of them.
	Next uint64
}

// christen returns a salt that no group of the name has had. It is zero for the first, unless a name has
// gone out of use, so that adding one agent changes the rolls of no other name.
func (cr *Crowd) christen(name string, count int) (salt uint64) {
	name = source.Name(name)
	known, inUse := cr.namesakes[name]
	if !inUse {
		known.Next = digest.Scramble(cr.retired)
	}
	cr.namesakes[name] = namesakes{known.Living + count, known.Next + 1}
	return known.Next
}

func (cr *Crowd) seedRun(r run) {
	g := r.group
	stream := value.NewRandom(cr.seed^digest.Scramble(g.salt), g.name)
	for a := r.First; a < r.End; a++ {
		random := randomSlot.in(cr.rows[a].memory)
		*random = stream
		if g.count > 0 {
			*random = stream.Branch(int(a - g.zero))
		}
	}
}

// Reseed gives every agent the random numbers that it would have had from the start with another seed.
func (cr *Crowd) Reseed(seed uint64) {
	cr.seed = seed
	for _, r := range cr.runs() {
		cr.seedRun(r)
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
