package agent

import (
	"slices"

	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/ai/source"
)

// GuardDecl is a node's account of a counting semaphore. All accounts must agree.
type GuardDecl struct {
	Name  source.Text
	Slots string // as written
	Team  bool
}

// Check reports another account that disagrees.
func (d *GuardDecl) Check(r *source.Report, other *GuardDecl) {
	if d.Team != other.Team || !sameValue(d.Slots, other.Slots) {
		scope := "pawn"
		if d.Team {
			scope = "team"
		}
		r.Errorf(other.Name.Pos, "two declarations of the task guard %s disagree: at %s it has slots: %s and scope: %s",
			d.Name.Value, d.Name.Pos, d.Slots, scope)
	}
}

// Guard is a semaphore as one program sees it.
type Guard struct {
	Name   string
	Decl   *GuardDecl // nil if the program only asks about its team's
	Team   bool
	Index  int // in the cohort's list, if it is the team's
	Own    Slot[Semaphore]
	Claims []Slot[ClaimState]
	Nodes  []*outline.Part // of the claims
}

// Semaphore is the state of a task guard. Its queue is ordered by ticket.
type Semaphore struct {
	slots, held, queued int32
	lastTicket          uint64
}

// ClaimState is what each agent keeps of a [Claim].
type ClaimState struct {
	ticket uint64 // zero unless queued
	holds  bool
}

type teamGuard struct {
	Semaphore
	name  string
	queue []uint64
	// holders names who has the slots, for traces. It is empty when that has to be found out again.
	holders string
}

// Claim is one node's hold on a task guard, or its place in the queue.
type Claim struct {
	Guard *Guard
	State Slot[ClaimState]
}

func (g *Guard) semaphore(c *Context) *Semaphore {
	if g.Team {
		return &c.cohort.guards[g.Index].Semaphore
	}
	return g.Own.Of(c)
}

// ahead counts the nodes that have queued longer than the one with the ticket.
func (g *Guard) ahead(c *Context, ticket uint64) (count int) {
	if g.Team {
		count, _ = slices.BinarySearch(c.cohort.guards[g.Index].queue, ticket)
		return count
	}
	for _, other := range g.Claims {
		if t := other.Of(c).ticket; t != 0 && t < ticket {
			count++
		}
	}
	return count
}

// Holds reports whether the node has a slot.
func (cl Claim) Holds(c *Context) bool { return cl.State.Of(c).holds }

// Resize sets how many slots the guard has.
func (cl Claim) Resize(c *Context, slots int32) { cl.Guard.semaphore(c).slots = slots }

// Take takes a slot if more are free than there are nodes ahead in the queue.
// Otherwise, with queue, the node joins the queue if it is not in it.
func (cl Claim) Take(c *Context, queue bool) bool {
	g := cl.Guard
	mine := cl.State.Of(c)
	sem := g.semaphore(c)
	c.activity |= Acted | Unsettled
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
		if g.Team {
			team := c.cohort.guards[g.Index]
			team.queue = append(team.queue, mine.ticket)
		}
	}
	return mine.holds
}

// Release gives back the node's slot or its place in the queue, if it has either.
func (cl Claim) Release(c *Context) {
	g := cl.Guard
	mine := cl.State.Of(c)
	sem := g.semaphore(c)
	c.activity |= Acted
	if mine.holds {
		sem.held--
		g.forgetHolders(c)
	}
	if mine.ticket != 0 {
		sem.queued--
		if g.Team {
			team := c.cohort.guards[g.Index]
			i := g.ahead(c, mine.ticket)
			team.queue = slices.Delete(team.queue, i, i+1)
		}
	}
	*mine = ClaimState{}
}

// Free reports whether a newcomer would get a slot, or the agent holds its team's.
func (g *Guard) Free(c *Context) bool {
	c.Poll()
	sem := g.semaphore(c)
	if max(sem.slots, 1)-sem.held > sem.queued { // it has no size until a node has begun on it
		return true
	}
	return g.Team && slices.ContainsFunc(g.Claims, func(mine Slot[ClaimState]) bool { return mine.Of(c).holds })
}

// Mortal is a host whose agents think on when they are dead. It calls [Crowd.NoteDeath] when one dies or revives.
type Mortal interface {
	IsDead(value.Actor) bool
}

// IsDead reports whether the host says so of the agent.
func (c *Context) IsDead() bool {
	host, isMortal := c.host.(Mortal)
	return isMortal && host.IsDead(c.self)
}

// NoteDeath ends an agent's claims, and has its task guards look at it again.
func (cr *Crowd) NoteDeath(a value.Actor) {
	cr.unclaimAll(a)
	if r := &cr.rows[a]; len(r.cohort.program.Guards) > 0 {
		for _, wake := range r.cohort.program.BranchWakes {
			*wake.in(r.memory) = 0
		}
		cr.table.Wake(a)
	}
}
