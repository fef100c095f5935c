package ai

import (
	"fmt"
	"slices"

	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/source"
)

// GuardDecl is a node's account of a counting semaphore. All accounts must agree.
type GuardDecl struct {
	Name  source.Text
	Slots string // as written
	Team  bool
}

func (d *GuardDecl) check(r *source.Report, other *GuardDecl) {
	if d.Team != other.Team || !sameValue(d.Slots, other.Slots) {
		scope := "pawn"
		if d.Team {
			scope = "team"
		}
		r.Errorf(other.Name.Pos, "two declarations of the task guard %s disagree: at %s it has slots: %s and scope: %s",
			d.Name.Value, d.Name.Pos, d.Slots, scope)
	}
}

// guard is a semaphore as one program sees it.
type guard struct {
	name   string
	decl   *GuardDecl // nil if the program only asks about its team's
	team   bool
	index  int // in the group's list, if it is the team's
	own    Slot[semaphore]
	claims []Slot[claim]
	nodes  []*Part // of the claims
}

// semaphore's queue is ordered by ticket.
type semaphore struct {
	slots, held, queued int32
	lastTicket          uint64
}

type claim struct {
	ticket uint64 // zero unless queued
	holds  bool
}

type teamGuard struct {
	semaphore
	name  string
	queue []uint64
	// holders names who has the slots, for traces. It is empty when that has to be found out again.
	holders string
}

func (b *build) guard(name string) *guard {
	name = source.Name(name)
	if b.guards[name] == nil {
		b.guards[name] = &guard{name: name, team: true}
		b.guardOrder = append(b.guardOrder, b.guards[name])
	}
	return b.guards[name]
}

func (b *build) linkGuards() {
	for _, g := range b.guardOrder {
		if g.team {
			g.index = len(b.program.guards)
			b.program.guards = append(b.program.guards, g)
		}
	}
}

// Claim is one node's hold on a task guard, or its place in the queue.
type Claim struct {
	guard *guard
	state Slot[claim]
}

// Claim declares a task guard and gives the scope's node a claim on it.
func (s *Scope) Claim(decl GuardDecl) Claim {
	g := s.guard(decl.Name.Value)
	if g.decl == nil {
		g.decl = &decl
		g.team = decl.Team
		s.compiler.guards[g.name] = true
		if !g.team {
			g.own = allocate[semaphore](s, "guard "+g.name, true)
		}
	}
	g.decl.check(s.Report, &decl)
	state := State[claim](s, fmt.Sprint("claim ", s.part.calls))
	g.claims = append(g.claims, state)
	g.nodes = append(g.nodes, s.part)
	return Claim{g, state}
}

func (g *guard) semaphore(c *Context) *semaphore {
	if g.team {
		return &c.group.guards[g.index].semaphore
	}
	return g.own.Of(c)
}

// ahead counts the nodes that have queued longer than the one with the ticket.
func (g *guard) ahead(c *Context, ticket uint64) (count int) {
	if g.team {
		count, _ = slices.BinarySearch(c.group.guards[g.index].queue, ticket)
		return count
	}
	for _, other := range g.claims {
		if t := other.Of(c).ticket; t != 0 && t < ticket {
			count++
		}
	}
	return count
}

// Holds reports whether the node has a slot.
func (cl Claim) Holds(c *Context) bool { return cl.state.Of(c).holds }

// Resize sets how many slots the guard has.
func (cl Claim) Resize(c *Context, slots int32) { cl.guard.semaphore(c).slots = slots }

// Take takes a slot if more are free than there are nodes ahead in the queue.
// Otherwise, with queue, the node joins the queue if it is not in it.
func (cl Claim) Take(c *Context, queue bool) bool {
	g := cl.guard
	mine := cl.state.Of(c)
	sem := g.semaphore(c)
	c.stirs |= acted | unsettled
	ahead := int(sem.queued)
	if mine.ticket != 0 {
		ahead = g.ahead(c, mine.ticket)
	}
	switch {
	case int(sem.slots-sem.held) > ahead:
		cl.Release(c)
		mine.holds = true
		sem.held++
		g.forgetHolders(c)
	case queue && mine.ticket == 0:
		sem.lastTicket++
		sem.queued++
		mine.ticket = sem.lastTicket
		if g.team {
			team := c.group.guards[g.index]
			team.queue = append(team.queue, mine.ticket)
		}
	}
	return mine.holds
}

// Release gives back the node's slot or its place in the queue, if it has either.
func (cl Claim) Release(c *Context) {
	g := cl.guard
	mine := cl.state.Of(c)
	sem := g.semaphore(c)
	c.stirs |= acted
	if mine.holds {
		sem.held--
		g.forgetHolders(c)
	}
	if mine.ticket != 0 {
		sem.queued--
		if g.team {
			team := c.group.guards[g.index]
			i := g.ahead(c, mine.ticket)
			team.queue = slices.Delete(team.queue, i, i+1)
		}
	}
	*mine = claim{}
}

var guardFree = &Function{
	Name: "guard_free", Signature: `guard_free("name")`, MinArgs: 1, MaxArgs: 1,
	Doc: "Whether a newcomer would get a slot of the task guard, or this pawn holds its team's.",
	Compile: func(ch *Checker, n *expr.Node, _ Type) Term {
		if ch.observing {
			return ch.Reject(n, "guard_free is for brains")
		}
		name, ok := ch.Name(n.Args[0])
		if !ok {
			return Term{}
		}
		ch.compiler.guardsAsked = append(ch.compiler.guardsAsked, source.Text{Value: name, Pos: ch.Place(n.Args[0])})
		return BoolTerm(ch.guard(name).free)
	},
}

func (g *guard) free(c *Context) bool {
	c.Poll()
	sem := g.semaphore(c)
	if max(sem.slots, 1)-sem.held > sem.queued { // it has no size until a node has begun on it
		return true
	}
	return g.team && slices.ContainsFunc(g.claims, func(mine Slot[claim]) bool { return mine.Of(c).holds })
}
