package compile

import (
	"maps"
	"slices"

	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/ai/source"
)

// Observing returns a scope for expressions that look at a crowd from outside, as
// expectations do. They can read any agent's keys and states, so the cast must
// have its programs. With forAgent they also have a self, given to [Observer.At].
func (c *Compiler) Observing(forAgent bool) *Scope {
	s := c.newScope()
	s.observing, s.forAgent = true, forAgent
	return s
}

// Define gives an observing scope's expressions one more name.
func (s *Scope) Define(name string, term agent.Term) {
	if s.defined == nil {
		s.defined = map[string]agent.Term{}
	}
	s.defined[name] = term
}

// Program returns the program that is being compiled.
func (s *Scope) Program() *agent.Program { return s.program }

// programsOf lists the programs that an agent in an expression may be running.
func (ch *Checker) programsOf(n *expr.Node) []*agent.Program {
	if n.Kind == expr.Index {
		n = n.Args[0]
	}
	role := ch.compiler.Cast[source.Name(n.Source)]
	if over := ch.loopNamed(source.Name(n.Source)); over != nil {
		role = over.role
	}
	if role != nil && role.Program != nil {
		return []*agent.Program{role.Program}
	}
	var programs []*agent.Program
	for _, name := range slices.Sorted(maps.Keys(ch.compiler.Cast)) {
		if p := ch.compiler.Cast[name].Program; p != nil && !slices.Contains(programs, p) {
			programs = append(programs, p)
		}
	}
	return programs
}

// lacksBrain reports whether one of the programs could not be loaded, which is already
// reported. The names in it are then not known.
func (ch *Checker) lacksBrain(programs []*agent.Program) bool {
	return ch.Failed() && slices.ContainsFunc(programs, func(p *agent.Program) bool { return p.Behavior == nil })
}

// perProgram looks things up ahead of time. A reloaded brain is searched as it comes.
func perProgram[T any](programs []*agent.Program, find func(*agent.Program) T) func(*agent.Program) T {
	found := make([]T, len(programs))
	for i, p := range programs {
		found[i] = find(p)
	}
	return func(p *agent.Program) T {
		if i := slices.Index(programs, p); i >= 0 {
			return found[i]
		}
		return find(p)
	}
}

// keyOf compiles guard.Distance.
func (ch *Checker) keyOf(n *expr.Node, owner agent.Term) agent.Term {
	programs := ch.programsOf(n.Args[0])
	var t value.Type
	var names []string
	for _, p := range programs {
		names = slices.AppendSeq(names, p.KeyNames())
		if key := p.Key(n.Text); key != nil && t.Kind != value.Invalid && !t.Same(key.Type) {
			return ch.Reject(n, "%s has a different type in different brains; name the pawn", n.Text)
		} else if key != nil {
			t = key.Type
		}
	}
	if t.Kind == value.Invalid && ch.lacksBrain(programs) {
		return agent.Term{}
	}
	if t.Kind == value.Invalid {
		ch.Unknown("key of "+n.Args[0].Source, source.Text{Value: n.Text, Pos: ch.Place(n)}, slices.Values(names))
		return agent.Term{}
	}
	ch.compiler.keysRead[source.Name(n.Text)] = true
	find := perProgram(programs, func(p *agent.Program) *agent.Entry {
		if key := p.Key(n.Text); key != nil && key.Type.Same(t) {
			return key
		}
		return nil
	})
	actor := owner.Int
	missing := ch.fault(n, "is read from a pawn that is unset or has no such key")
	usual := programs[0]
	usualKey := find(programs[0])
	if stored := value.Stored(t); stored != nil {
		return agent.ReadAt(stored, func(c *agent.Context) memory.Block {
			other, program := c.Look(value.Actor(actor(c)))
			key := find(program)
			if key == nil {
				missing(c)
			}
			return key.Address(other)
		})
	}
	return agent.Load(t, func(c *agent.Context) *value.Cell {
		a := value.Actor(actor(c))
		if a == value.None {
			missing(c)
		}
		if cell := c.CellOf(a, usual, usualKey); cell != nil {
			return cell
		}
		other, program := c.Look(a)
		key := find(program)
		if key == nil {
			missing(c)
		}
		return key.Cell(other)
	})
}

func observerFunctions() []Extension {
	function := func(name, args, doc string, compile func(*Checker, *expr.Node, value.Type) agent.Term) *Function {
		return &Function{Name: name, Signature: name + args, Doc: doc, MinArgs: 2, MaxArgs: 2, Observes: true, Compile: compile}
	}
	return []Extension{
		function("in_state", `(pawn, "name")`, "Whether the state of that name or path is active.", active(outline.StatePart, "state")),
		function("running", `(pawn, "name")`, "Whether the node of that name is running.", active(outline.NodePart, "node")),
		function("switches", "(pawn, time)", "On how many ticks in that time, of up to a minute, its running branch was interrupted or its state changed.", switches),
	}
}

func switches(ch *Checker, n *expr.Node, _ value.Type) agent.Term {
	const longest = 60 * value.TicksPerSecond
	actor := Arg[value.Actor](ch, n.Args[0])
	span := Arg[value.Duration](ch, n.Args[1])
	kept := span.Value
	if span.Read != nil {
		kept = longest
	}
	if kept > longest {
		return ch.Reject(n.Args[1], "switches looks back at most a minute")
	}
	ch.program.SwitchSpan = max(ch.program.SwitchSpan, kept)
	ch.program.Restless = true
	tooLong := ch.fault(n, "looks back more than a minute")
	return agent.IntTerm(func(c *agent.Context) int64 {
		back := span.Get(c)
		if back > longest {
			tooLong(c)
		}
		return int64(c.CountedSwitches(actor.Get(c), back))
	})
}

func active(kind outline.PartKind, what string) func(*Checker, *expr.Node, value.Type) agent.Term {
	return func(ch *Checker, n *expr.Node, _ value.Type) agent.Term {
		actor := Arg[value.Actor](ch, n.Args[0])
		name, ok := ch.Name(n.Args[1])
		if !ok {
			return agent.Term{}
		}
		programs := ch.programsOf(n.Args[0])
		find := perProgram(programs, func(p *agent.Program) []*outline.Part { return p.Find(kind, name) })
		if !slices.ContainsFunc(programs, func(p *agent.Program) bool { return find(p) != nil }) {
			if ch.lacksBrain(programs) {
				return agent.Term{}
			}
			other, function := outline.StatePart, "in_state"
			if kind == outline.StatePart {
				other = outline.NodePart
				function = "running"
			}
			var names []string
			for _, p := range programs {
				if p.Find(other, name) != nil {
					return ch.Reject(n, "%s is not a %s; write %s(%s, %q)", name, what, function, n.Args[0].Source, name)
				}
				names = append(names, p.Names(kind)...)
			}
			ch.Unknown(what, source.Text{Value: name, Pos: ch.Place(n.Args[1])}, slices.Values(names))
			return agent.Term{}
		}
		return agent.BoolTerm(func(c *agent.Context) bool {
			a := actor.Get(c)
			if a == value.None {
				return false
			}
			other, program := c.Look(a)
			return slices.ContainsFunc(find(program), func(p *outline.Part) bool { return *program.Probe(p).Phase.Of(other) != agent.Inactive })
		})
	}
}
