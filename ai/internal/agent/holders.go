package agent

import (
	"fmt"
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
	shared := c.group.guards[g.Index]
	if shared.holders == "" && shared.held > 0 {
		for _, group := range c.group.team.groups {
			for _, a := range group.holdersOf(g.Name) {
				names = append(names, c.Name(a))
			}
		}
		shared.holders = listSome(names)
	}
	return shared.holders
}

func (g *Guard) forgetHolders(c *Context) {
	if g.Team {
		c.group.guards[g.Index].holders = ""
	}
}

func (g *Group) holdersOf(name string) (holders []value.Actor) {
	i := slices.IndexFunc(g.program.Guards, func(own *Guard) bool { return own.Name == name })
	if i < 0 {
		return nil
	}
	for a := g.first; a < g.first+g.count; a++ {
		holds := func(state Slot[ClaimState]) bool { return state.in(g.blocks().Of(a)).holds }
		if slices.ContainsFunc(g.program.Guards[i].Claims, holds) {
			holders = append(holders, a)
		}
	}
	return holders
}

func listSome(names []string) string {
	const most = 3
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
	}
	return strings.Join(names, ", ")
}
