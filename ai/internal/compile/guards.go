package compile

import (
	"fmt"

	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/source"
)

func (b *build) guard(name string) *agent.Guard {
	name = source.Name(name)
	if b.guards[name] == nil {
		b.guards[name] = &agent.Guard{Name: name, Team: true}
		b.guardOrder = append(b.guardOrder, b.guards[name])
	}
	return b.guards[name]
}

func (b *build) linkGuards() {
	for _, g := range b.guardOrder {
		if g.Team {
			g.Index = len(b.program.Guards)
			b.program.Guards = append(b.program.Guards, g)
		} else {
			b.program.OwnGuards = append(b.program.OwnGuards, g)
		}
	}
}

// Claim declares a task guard and gives the scope's node a claim on it.
func (s *Scope) Claim(decl agent.GuardDecl) agent.Claim {
	g := s.guard(decl.Name.Value)
	if g.Decl == nil {
		g.Decl = &decl
		g.Team = decl.Team
		s.compiler.guards[g.Name] = true
		if !g.Team {
			g.Own = slotOf[agent.Semaphore](s, memory.Slot{Label: wholeBrain("guard "+g.Name, memory.Lasting), Hashed: true})
		}
	}
	g.Decl.Check(s.Report, &decl)
	s.Wrap(fmt.Sprint(g.Name, " ", decl.Team))
	state := slotOf[agent.ClaimState](s, memory.Slot{Label: s.callLabel("claim", memory.WhileRunning), Hashed: true})
	g.Claims = append(g.Claims, state)
	g.Nodes = append(g.Nodes, s.part)
	return agent.Claim{Guard: g, State: state}
}

var guardFree = &Function{
	Name: "guard_free", Signature: `guard_free("name")`, MinArgs: 1, MaxArgs: 1,
	Doc: "Whether a newcomer would get a slot of the task guard, or this pawn holds its team's.",
	Compile: func(ch *Checker, n *expr.Node, _ value.Type) agent.Term {
		if ch.observing {
			return ch.Reject(n, "guard_free is for brains")
		}
		name, ok := ch.Name(n.Args[0])
		if !ok {
			return agent.Term{}
		}
		ch.compiler.guardsAsked = append(ch.compiler.guardsAsked, source.Text{Value: name, Pos: ch.Place(n.Args[0])})
		return agent.BoolTerm(ch.guard(name).Free)
	},
}
