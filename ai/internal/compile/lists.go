package compile

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/source"
)

func listFunctions() []Extension {
	return []Extension{
		&Function{Name: "len", Signature: "len(list)", Doc: "How many items the list has.", MinArgs: 1, MaxArgs: 1, Pure: true, Compile: length},
		&Function{Name: "contains", Signature: "contains(list, item)", Doc: "Whether the item is in the list.", MinArgs: 2, MaxArgs: 2, Pure: true, Compile: contains},
	}
}

func (ch *Checker) items(n *expr.Node, list agent.Term) (all agent.List, ok bool) {
	if !list.Valid() {
		return all, false
	}
	if !value.IsList(list.Type) {
		ch.Reject(n, "%s is of type %s, and a list is needed here", n.Source, list.Type)
		return all, false
	}
	t := value.Stored(list.Type)
	all = agent.List{Item: t.Elem(), Read: func(c *agent.Context) (memory.Block, int) { return list.At(c).Items() }}
	if t.Kind() == reflect.Array {
		all.Read = func(c *agent.Context) (memory.Block, int) { return list.At(c), t.Len() }
	}
	return all, true
}

// anyList compiles a list, a group, or items in brackets.
func (ch *Checker) anyList(n *expr.Node) (agent.List, bool) {
	role := ch.compiler.Cast[source.Name(n.Source)]
	switch {
	case role != nil && !ch.isKey(n.Source):
		return ch.items(n, ch.members(role))
	case n.Kind == expr.Choice && slices.ContainsFunc(n.Args[1:], ch.isGroup):
		return ch.items(n, ch.Guess(n, value.TypeFor(reflect.TypeFor[[]value.Actor]())))
	case n.Kind == expr.List && len(n.Args) > 0:
		return ch.items(n, ch.listOfAlike(n))
	}
	return ch.items(n, ch.Guess(n, value.Type{}))
}

func (ch *Checker) isGroup(n *expr.Node) bool {
	role := ch.compiler.Cast[source.Name(n.Source)]
	return role != nil && role.Group
}

// listOfAlike compiles [a, b, c] as a list of whatever a is. Numbers are floats unless all are ints.
func (ch *Checker) listOfAlike(n *expr.Node) agent.Term {
	first := ch.Guess(n.Args[0], value.Type{})
	item := cmp.Or(first.Type.Go, value.Stored(first.Type), value.BuiltinTypes[first.Type.String()])
	if !first.Valid() {
		return agent.Term{}
	}
	if item == nil {
		return ch.Reject(n, "a list cannot hold a %s", value.Describe(first.Type))
	}
	if item.Kind() == reflect.Int && slices.ContainsFunc(n.Args, func(arg *expr.Node) bool { return ch.Guess(arg, value.Type{}).Type.Kind == value.Float }) {
		item = reflect.TypeFor[float64]()
	}
	return ch.composite(n, value.TypeFor(reflect.SliceOf(item)))
}

// ListAt makes the term of a list that the host keeps.
func ListAt[T any](find func(*agent.Context) *[]T) agent.Term {
	at := func(c *agent.Context) memory.Block { return memory.BlockOf(find(c)) }
	return agent.Term{Type: value.TypeFor(reflect.TypeFor[[]T]()), At: at, IsFleeting: true}
}

// FilledList makes the term of a list that a function appends to an empty one. It allocates nothing once it has grown.
func FilledList[T gmath.Vec | value.Actor](ch *Checker, fill func(*agent.Context, []T) []T) agent.Term {
	room := ch.newRoom()
	return ListAt(func(c *agent.Context) *[]T {
		list, isPoints := any(&c.Room(room).Points).(*[]T)
		if !isPoints {
			list = any(&c.Room(room).Actors).(*[]T)
		}
		*list = fill(c, (*list)[:0])
		return list
	})
}

func (b *build) newRoom() int {
	b.rooms++
	return b.rooms - 1
}

// unsetItem returns what stands for an item that a list does not have, unless it is a plain number or a bool.
func unsetItem(t reflect.Type) (at memory.Block, ok bool) {
	switch own := value.TypeFor(t); {
	case own.Kind == value.Vec:
		return memory.BlockOf(new(value.Nowhere())), true
	case own.Kind == value.Pawn:
		return memory.BlockOf(new(value.None)), true
	case value.Stored(own) != nil:
		return memory.Address(value.ToGo(own, value.Zero(own))), true
	default:
		return memory.ShapeOf(t).New(), own.Go != nil
	}
}

func length(ch *Checker, n *expr.Node, _ value.Type) agent.Term {
	all, ok := ch.anyList(n.Args[0])
	if !ok {
		return agent.Term{}
	}
	return agent.IntTerm(func(c *agent.Context) int64 {
		_, length := all.Read(c)
		return int64(length)
	})
}

func contains(ch *Checker, n *expr.Node, _ value.Type) agent.Term {
	all, ok := ch.anyList(n.Args[0])
	if !ok {
		return agent.Term{}
	}
	item := ch.Check(n.Args[1], value.TypeFor(all.Item))
	if !item.Valid() {
		return agent.Term{}
	}
	shape := memory.ShapeOf(all.Item)
	place := ch.temporary(all.Item)
	write := agent.WriteAt(all.Item, item)
	return agent.BoolTerm(func(c *agent.Context) bool {
		wanted := c.At(place)
		if !write(c, wanted) {
			return false
		}
		first, length := all.Read(c)
		for i := range uintptr(length) {
			if shape.Equal(first.Plus(i*all.Item.Size()), wanted) {
				return true
			}
		}
		return false
	})
}

// item compiles list[i].
func (ch *Checker) item(n *expr.Node, list agent.Term) agent.Term {
	all, ok := ch.items(n.Args[0], list)
	index := ch.Check(n.Args[1], value.Type{Kind: value.Int})
	if !ok || !index.Valid() {
		return agent.Term{}
	}
	outside := ch.fault(n, "is outside the list, whose items count from 0, and a "+value.Describe(value.TypeFor(all.Item))+" cannot be unset")
	unset, canBeUnset := unsetItem(all.Item)
	size := all.Item.Size()
	return ch.readAt(n, all.Item, func(c *agent.Context) memory.Block {
		first, length := all.Read(c)
		i := index.Int(c)
		if i >= 0 && i < int64(length) {
			return first.Plus(uintptr(i) * size)
		}
		if !canBeUnset {
			outside(c)
		}
		return unset
	})
}
