package agent

import (
	"sync"

	"github.com/btarena/arena/ai/internal/value"
)

// Role is a name by which expressions know an agent or a group of them.
type Role struct {
	Name  string
	First value.Actor // None for a name that is known but not in this world
	Count int
	Group bool
	// Open is set in place of those three if it is whichever agents have the name, or a brain of that name, at the time.
	Open bool

	// Brood is set beside Group if the host says who has it at the time.
	Brood *Brood
	// Program is what the role runs. Only an observer's expressions need it.
	Program *Program

	listed  sync.Once
	members []value.Actor
}

// Brood is a group whose members come and go.
type Brood struct {
	Members func(*Context) *[]value.Actor
	// Numbered returns the member that is called by a number, or None.
	Numbered func(c *Context, number int) value.Actor
}

// Fixed lists the members of a role that is neither open nor a brood.
func (r *Role) Fixed() *[]value.Actor {
	r.listed.Do(func() {
		r.members = make([]value.Actor, r.Count)
		for i := range r.members {
			r.members[i] = r.First + value.Actor(i)
		}
	})
	return &r.members
}

// AppendCalled appends the agents that have an open role.
func (c *Context) AppendCalled(agents []value.Actor, role *Role) []value.Actor {
	for a := range value.Actor(len(c.crowd.groups)) {
		if c.crowd.isCalled(a, role.Name) {
			agents = append(agents, a)
		}
	}
	return agents
}

// isCalled reports whether an agent or its brain has a name, spelt just so.
func (cr *Crowd) isCalled(a value.Actor, name string) bool {
	g := cr.groups[a]
	return g != nil && (g.name == name || g.program.Handle.Name == name)
}

// Nth returns the member of a role that an index means, or None.
func (c *Context) Nth(role *Role, index int) value.Actor {
	switch {
	case role.Brood != nil:
		return role.Brood.Numbered(c, index)
	case role.Open:
		return c.nthCalled(role.Name, index)
	case index < 0 || index >= role.Count:
		return value.None
	}
	return role.First + value.Actor(index)
}

func (c *Context) nthCalled(name string, before int) value.Actor {
	for a := range value.Actor(len(c.crowd.groups)) {
		if !c.crowd.isCalled(a, name) {
			continue
		}
		if before == 0 {
			return a
		}
		before--
	}
	return value.None
}
