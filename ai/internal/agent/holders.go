package agent

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/btarena/arena/ai/internal/value"
)

// TraceBusy says that the node has found no slot free, and who has them.
func (cl Claim) TraceBusy(c *Context) {
	if !c.tracing {
		return
	}
	g := cl.Guard
	if holders := g.holders(c); holders != "" {
		c.traceReason(ByGuard, g.Decl.Name.Value+" is held by "+holders)
	} else {
		c.traceReason(ByGuard, "others have queued longer for "+g.Decl.Name.Value)
	}
}

func (g *Guard) holders(c *Context) string {
	var names []string
	if !g.Team {
		for i, claim := range g.Claims {
			if claim.Of(c).holds {
				names = append(names, g.Nodes[i].Title())
			}
		}
		return listSome(names)
	}
	shared := c.cohort.guards[g.Index]
	if shared.holders == "" && shared.held > 0 {
		for a, claim := range c.crowd.claimsOn(c.cohort.team, shared) {
			if name := c.crowd.Name(a); claim.holds && (names == nil || names[len(names)-1] != name) {
				names = append(names, name)
			}
		}
		shared.holders = listSome(names)
	}
	return shared.holders
}

func (g *Guard) forgetHolders(c *Context) {
	if g.Team {
		c.cohort.guards[g.Index].holders = ""
	}
}

// claimsOn yields each claim that a team's agents have on one of its guards.
func (cr *Crowd) claimsOn(t *team, shared *teamGuard) iter.Seq2[value.Actor, *ClaimState] {
	return func(yield func(value.Actor, *ClaimState) bool) {
		for a := range t.sharers.All() {
			r := &cr.rows[a]
			i := slices.Index(r.cohort.guards, shared)
			if i < 0 {
				continue
			}
			for _, claim := range r.cohort.program.Guards[i].Claims {
				if !yield(a, claim.in(r.memory)) {
					return
				}
			}
		}
	}
}

// count adds a claim to a semaphore that is being counted afresh.
func (s *Semaphore) count(claim *ClaimState) {
	s.held += int32(value.EncodeBool(claim.holds))
	s.queued += int32(value.EncodeBool(claim.ticket != 0))
}

// recountTeamGuards makes them agree with the claims, some of which a new brain may have dropped.
func (cr *Crowd) recountTeamGuards() {
	for _, t := range cr.teams {
		for _, shared := range t.guards {
			*shared = teamGuard{Semaphore: Semaphore{slots: shared.slots, lastTicket: shared.lastTicket}, name: shared.name}
			for _, claim := range cr.claimsOn(t, shared) {
				shared.count(claim)
				if claim.ticket != 0 {
					shared.queue = append(shared.queue, claim.ticket)
				}
			}
			slices.Sort(shared.queue)
		}
	}
}

// recount is the same for one agent's own guard.
func (g *Guard) recount(c *Context) {
	own := g.Own.Of(c)
	*own = Semaphore{slots: own.slots, lastTicket: own.lastTicket}
	for _, claim := range g.Claims {
		own.count(claim.Of(c))
	}
}

func listSome(names []string) string {
	const most = 3
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
	}
	return strings.Join(names, ", ")
}
