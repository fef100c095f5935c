package ai

import (
	"maps"
	"slices"
	"strings"

	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/source"
)

// Observing returns a scope for expressions that look at a crowd from outside, as
// expectations do. They can read any agent's keys and states, so the cast must
// have its programs. With forPawn they also have a self, given to [Observer.At].
func (c *Compiler) Observing(forPawn bool) *Scope {
	s := c.newScope()
	s.observing, s.forPawn = true, forPawn
	return s
}

// Define gives an observing scope's expressions one more name.
func (s *Scope) Define(name string, term Term) {
	if s.defined == nil {
		s.defined = map[string]Term{}
	}
	s.defined[name] = term
}

// Program returns the program that holds an observing scope's expressions.
func (s *Scope) Program() *Program { return s.program }

// Observer evaluates the expressions of an observing scope, between ticks.
type Observer struct {
	context Context
	group   Group
}

// Observe returns an observer of the crowd. The first layer that sets a parameter wins.
func (cr *Crowd) Observe(p *Program, layers ...Params) (*Observer, error) {
	params, err := p.resolve(layers...)
	if err != nil {
		return nil, err
	}
	o := &Observer{group: Group{program: p, params: params, memory: make([]uint64, p.layout.words)}}
	o.context = Context{crowd: cr, host: cr.host, memory: blockAt(o.group.memory, 0)}
	o.context.join(&o.group)
	return o, nil
}

// At returns the context to evaluate with. Defer [Context.Catch] while doing so.
func (o *Observer) At(now Tick, self Actor) *Context {
	o.context.now = now
	o.context.self = self
	o.context.part = 0
	return &o.context
}

// programsOf lists the programs that a pawn in an expression may be running.
func (ch *Checker) programsOf(n *expr.Node) []*Program {
	if n.Kind == expr.Index {
		n = n.Args[0]
	}
	role := ch.compiler.Cast[source.Name(n.Source)]
	if source.Name(n.Source) == "it" && ch.member != nil {
		role = ch.member
	}
	if role != nil && role.Program != nil {
		return []*Program{role.Program}
	}
	var programs []*Program
	for _, name := range slices.Sorted(maps.Keys(ch.compiler.Cast)) {
		if p := ch.compiler.Cast[name].Program; p != nil && !slices.Contains(programs, p) {
			programs = append(programs, p)
		}
	}
	return programs
}

// lacksBrain reports whether one of the programs could not be loaded, which is already
// reported. The names in it are then not known.
func (ch *Checker) lacksBrain(programs []*Program) bool {
	return ch.Failed() && slices.ContainsFunc(programs, func(p *Program) bool { return p.root == nil })
}

// perProgram looks things up ahead of time. A reloaded brain is searched as it comes.
func perProgram[T any](programs []*Program, find func(*Program) T) func(*Program) T {
	found := make([]T, len(programs))
	for i, p := range programs {
		found[i] = find(p)
	}
	return func(p *Program) T {
		if i := slices.Index(programs, p); i >= 0 {
			return found[i]
		}
		return find(p)
	}
}

// keyOf compiles guard.Distance.
func (ch *Checker) keyOf(n *expr.Node, owner Term) Term {
	programs := ch.programsOf(n.Args[0])
	var t Type
	var names []string
	for _, p := range programs {
		names = slices.AppendSeq(names, p.KeyNames())
		if key := p.Key(n.Text); key != nil && t.Kind != Invalid && !t.Same(key.Type) {
			return ch.Reject(n, "%s has a different type in different brains; name the pawn", n.Text)
		} else if key != nil {
			t = key.Type
		}
	}
	if t.Kind == Invalid && ch.lacksBrain(programs) {
		return Term{}
	}
	if t.Kind == Invalid {
		ch.Unknown("key of "+n.Args[0].Source, source.Text{Value: n.Text, Pos: ch.Place(n)}, slices.Values(names))
		return Term{}
	}
	ch.compiler.keysRead[source.Name(n.Text)] = true
	find := perProgram(programs, func(p *Program) *Entry {
		if key := p.Key(n.Text); key != nil && key.Type.Same(t) {
			return key
		}
		return nil
	})
	actor := owner.Int
	missing := ch.fault(n, "is read from a pawn that is unset or has no such key")
	usual := programs[0]
	usualKey := find(programs[0])
	return load(t, func(c *Context) *cell {
		a := Actor(actor(c))
		if a == None {
			missing(c)
		}
		if g := c.crowd.group(a); g.program == usual && usualKey != nil && !usualKey.Shared { // as for all of a large group
			return at[cell](g.blocks().of(a), usualKey.offset)
		}
		other := c.crowd.peek(a)
		key := find(other.group.program)
		if key == nil {
			missing(c)
		}
		return key.cell(other)
	})
}

func observerFunctions() []Extension {
	function := func(name, args, doc string, least int, compile func(*Checker, *expr.Node, Type) Term) *Function {
		return &Function{Name: name, Signature: name + args, Doc: doc, MinArgs: least, MaxArgs: 2, Observes: true, Compile: compile}
	}
	return []Extension{
		function("in_state", `(pawn, "name")`, "Whether the state of that name or path is active.", 2, active(StatePart, "state")),
		function("running", `(pawn, "name")`, "Whether the node of that name is running.", 2, active(NodePart, "node")),
		function("count", "(group, test)", "How many of the group pass the test, in which each is called it.", 1, overGroup),
		function("any", "(group, test)", "Whether one of the group passes the test.", 2, overGroup),
		function("all", "(group, test)", "Whether all of the group pass the test.", 2, overGroup),
		function("sum", "(group, number)", "The total of the number over the group.", 2, overGroup),
	}
}

func active(kind PartKind, what string) func(*Checker, *expr.Node, Type) Term {
	return func(ch *Checker, n *expr.Node, _ Type) Term {
		actor := Arg[Actor](ch, n.Args[0])
		name, ok := ch.Name(n.Args[1])
		if !ok {
			return Term{}
		}
		programs := ch.programsOf(n.Args[0])
		find := perProgram(programs, func(p *Program) []*Part { return p.Find(kind, name) })
		if !slices.ContainsFunc(programs, func(p *Program) bool { return find(p) != nil }) {
			if ch.lacksBrain(programs) {
				return Term{}
			}
			other, function := StatePart, "in_state"
			if kind == StatePart {
				other = NodePart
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
			return Term{}
		}
		return BoolTerm(func(c *Context) bool {
			a := actor.Get(c)
			if a == None {
				return false
			}
			other := c.crowd.peek(a)
			return slices.ContainsFunc(find(other.group.program), func(p *Part) bool { return *p.Active.Of(other) })
		})
	}
}

// Names lists the names that the user has given to parts of a kind.
func (p *Program) Names(kind PartKind) (names []string) {
	for _, part := range p.parts {
		if part.Kind == kind && part.Name != "" {
			names = append(names, part.Name)
		}
	}
	return names
}

// Find returns the nodes of a name, or the states whose path ends in a name or path.
func (p *Program) Find(kind PartKind, name string) (found []*Part) {
	name = source.Name(name)
	for _, part := range p.parts {
		if part.Kind != kind || part.Name == "" || !strings.HasSuffix(name, source.Name(part.Name)) {
			continue
		}
		if title := source.Name(part.Title()); title == name || kind == StatePart && strings.HasSuffix(title, "/"+name) {
			found = append(found, part)
		}
	}
	return found
}
