package agent

import "github.com/btarena/arena/ai/internal/value"

// Role is a name by which expressions know an agent or a group of them.
type Role struct {
	Name  string
	First value.Actor // None for a name that is known but not in this world
	Count int
	Group bool
	// Open is set in place of those three if it is whichever agents have the name, or a brain of that name, at the time.
	Open bool

	// Program is what the role runs. Only an observer's expressions need it.
	Program *Program
}

// Members returns the actors among which a role's are. [Context.Plays] tells which.
func (c *Context) Members(role *Role) (first, end value.Actor) {
	if role.Open {
		return 0, value.Actor(len(c.crowd.groups))
	}
	return role.First, role.First + value.Actor(role.Count)
}

// Plays reports whether one of [Context.Members] has the role.
func (c *Context) Plays(role *Role, a value.Actor) bool {
	return !role.Open || c.crowd.IsCalled(a, role.Name)
}

// IsCalled reports whether an agent or its brain has a name, spelt just so.
func (cr *Crowd) IsCalled(a value.Actor, name string) bool {
	g := cr.groups[a]
	return g != nil && (g.name == name || g.program.Handle.Name == name)
}

// Nth returns the member of a role that has so many before it, or None.
func (c *Context) Nth(role *Role, before int) value.Actor {
	for a, end := c.Members(role); a < end; a++ {
		if !c.Plays(role, a) {
			continue
		}
		if before == 0 {
			return a
		}
		before--
	}
	return value.None
}
