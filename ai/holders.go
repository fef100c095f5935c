package ai

import (
	"fmt"
	"slices"
	"strings"
)

// TraceBusy says that the node has found no slot free, and who has them.
func (cl Claim) TraceBusy(c *Context) {
	if !c.tracing {
		return
	}
	g := cl.guard
	if holders := g.holders(c); holders != "" {
		c.traceReason(ByGuard, g.decl.Name.Value+" is held by "+holders)
	} else {
		c.traceReason(ByGuard, "others have queued longer for "+g.decl.Name.Value)
	}
}

func (g *guard) holders(c *Context) string {
	var names []string
	if !g.team {
		for i, claim := range g.claims {
			if claim.Of(c).holds {
				names = append(names, g.nodes[i].Title())
			}
		}
		return listSome(names)
	}
	shared := c.group.guards[g.index]
	if shared.holders == "" && shared.held > 0 {
		for _, group := range c.group.team.groups {
			for _, a := range group.holdersOf(g.name) {
				names = append(names, c.Name(a))
			}
		}
		shared.holders = listSome(names)
	}
	return shared.holders
}

func (g *guard) forgetHolders(c *Context) {
	if g.team {
		c.group.guards[g.index].holders = ""
	}
}

func (g *Group) holdersOf(name string) (holders []Actor) {
	i := slices.IndexFunc(g.program.guards, func(own *guard) bool { return own.name == name })
	if i < 0 {
		return nil
	}
	for a := g.first; a < g.first+g.count; a++ {
		holds := func(state Slot[claim]) bool { return state.in(g.blocks().of(a)).holds }
		if slices.ContainsFunc(g.program.guards[i].claims, holds) {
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
