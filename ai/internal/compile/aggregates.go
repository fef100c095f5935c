package compile

import (
	"reflect"
	"slices"

	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/source"
)

func aggregateFunctions() []Extension {
	function := func(name, args, doc string, least int) *Function {
		return &Function{Name: name, Signature: name + args, Doc: doc, MinArgs: least, MaxArgs: 2, Pure: true, Cost: 1, Compile: aggregate}
	}
	return []Extension{
		function("count", "(list, test)", "How many of a list or a group pass the test, in which each is called it.", 1),
		function("any", "(list, test)", "Whether one of them passes the test.", 2),
		function("all", "(list, test)", "Whether all of them pass the test.", 2),
		function("sum", "(list, number)", "The total of the number over them.", 2),
	}
}

// loop is an expression over a list.
type loop struct {
	agent.List
	depth int
	item  agent.Term
	role  *agent.Role // if the list is a group
}

// loopNamed returns the one whose item has a name, or nil.
func (ch *Checker) loopNamed(name string) *loop {
	if back := slices.Index([]string{"it", "outer"}, name); back >= 0 && back < len(ch.loops) {
		return &ch.loops[len(ch.loops)-1-back]
	}
	return nil
}

// loopOver compiles a list to be gone through.
func (ch *Checker) loopOver(n *expr.Node) (over loop, ok bool) {
	if ch.depth == agent.MaxNesting {
		ch.Reject(n, "expressions over lists go at most %d deep", agent.MaxNesting)
		return over, false
	}
	over.List, ok = ch.anyList(n)
	if !ok {
		return over, false
	}
	depth := ch.depth
	over.depth = depth
	over.role = ch.compiler.Cast[source.Name(n.Source)]
	over.item = ch.readAt(n, over.Item, func(c *agent.Context) memory.Block { return c.Item(depth) })
	if over.Item == reflect.TypeFor[value.Actor]() {
		over.item.Int = func(c *agent.Context) int64 { return int64(load[value.Actor](c.Item(depth))) }
	}
	return over, true
}

// enter lets what is compiled until leave name the loop's item.
func (ch *Checker) enter(over loop) {
	ch.loops = append(ch.loops, over)
	ch.depth++
}

func (ch *Checker) leave() {
	ch.loops = ch.loops[:len(ch.loops)-1]
	ch.depth--
}

// aggregate compiles count, any, all and sum.
func aggregate(ch *Checker, n *expr.Node, hint value.Type) agent.Term {
	if len(n.Args) == 1 {
		return length(ch, n, hint)
	}
	over, ok := ch.loopOver(n.Args[0])
	if !ok {
		return agent.Term{}
	}
	function := source.Word(n.Text)
	want := value.Type{Kind: value.Bool}
	if function == "sum" {
		want = value.Type{}
	}
	ch.enter(over)
	each := ch.Check(n.Args[1], want)
	ch.leave()
	if ch.observing && over.item.Type.Kind == value.Pawn {
		ch.facts.Groups[n] = agent.OverMembers{Members: over.List, Each: each}
	}
	test := each.Bool
	switch kind := each.Type.Kind; {
	case kind == value.Invalid:
		return agent.Term{}
	case function == "any" || function == "all":
		return agent.BoolTerm(decide(over, test, function == "any"))
	case kind == value.Bool:
		return agent.IntTerm(total(over, func(c *agent.Context) int64 { return int64(value.EncodeBool(test(c))) }))
	case kind == value.Int:
		return agent.IntTerm(total(over, each.Int))
	case kind == value.Float:
		return ch.checked(n, agent.FloatTerm(total(over, each.Float)))
	}
	return ch.Reject(n.Args[1], "sum adds numbers, and %s is of type %s", n.Args[1].Source, each.Type)
}

// decide stops at the first item that has the decisive result.
func decide(over loop, test reader[bool], decisive bool) reader[bool] {
	read, depth, size := over.Read, over.depth, over.Item.Size()
	return func(c *agent.Context) bool {
		first, length := read(c)
		for i := range uintptr(length) {
			c.SetItem(depth, first.Plus(i*size))
			if test(c) == decisive {
				return decisive
			}
		}
		return !decisive
	}
}

func total[T int64 | float64](over loop, each reader[T]) reader[T] {
	read, depth, size := over.Read, over.depth, over.Item.Size()
	return func(c *agent.Context) (sum T) {
		first, length := read(c)
		for i := range uintptr(length) {
			c.SetItem(depth, first.Plus(i*size))
			sum += each(c)
		}
		return sum
	}
}
