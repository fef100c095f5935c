package compile

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/source"
)

// This file compiles what expressions do with a game's own types.

func (ch *Checker) readAt(n *expr.Node, t reflect.Type, at func(*agent.Context) memory.Block) agent.Term {
	return ch.checked(n, agent.ReadAt(t, at))
}

// checked makes a float that comes from Go stop the agent if it is NaN.
func (ch *Checker) checked(n *expr.Node, term agent.Term) agent.Term {
	if unchecked := term.Float; unchecked != nil {
		fault := ch.fault(n, notANumber)
		term.Float = func(c *agent.Context) float64 { return number(c, unchecked(c), fault) }
	}
	return term
}

func exportedFields(t reflect.Type) (fields []reflect.StructField) {
	for field := range t.Fields() {
		if field.IsExported() {
			fields = append(fields, field)
		}
	}
	return fields
}

// field compiles owner.name, for a struct or a pointer to one.
func (ch *Checker) field(n *expr.Node, owner agent.Term) agent.Term {
	t, at := owner.Type.Go, owner.At
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
		unset := ch.fault(n, "is read from something that is unset")
		ch.facts.World = true
		ch.program.Restless = true
		at = func(c *agent.Context) memory.Block {
			c.Poll() // the game changes it without notice
			pointee, isSet := owner.At(c).Pointee()
			if !isSet {
				unset(c)
			}
			return pointee
		}
	}
	if t.Kind() != reflect.Struct {
		return ch.Reject(n, "%s is of type %s, which has no fields", n.Args[0].Source, owner.Type)
	}
	fields := exportedFields(t)
	i := slices.IndexFunc(fields, func(f reflect.StructField) bool { return source.Word(f.Name) == source.Word(n.Text) })
	if i < 0 {
		names := source.Names(fields, func(f reflect.StructField) string { return source.Snake(f.Name) })
		return ch.Reject(n, "%s has no exported field %q%s", t, n.Text, source.Hint(n.Text, names))
	}
	offset := fields[i].Offset
	return ch.readAt(n, fields[i].Type, func(c *agent.Context) memory.Block { return at(c).Plus(offset) })
}

// composite compiles [a, b, c] as a list or an array, or as the fields of a struct in order.
func (ch *Checker) composite(n *expr.Node, want value.Type) agent.Term {
	t := value.Stored(want)
	fields, problem := piecesOf(t, len(n.Args))
	if problem != "" {
		return ch.Reject(n, "a %s %s", want, problem)
	}
	terms := make([]agent.Term, len(fields))
	writes := make([]func(*agent.Context, memory.Block) bool, len(fields))
	faults := make([]func(*agent.Context), len(fields))
	for i, field := range fields {
		terms[i] = ch.Check(n.Args[i], value.TypeFor(field.Type))
		if !terms[i].Valid() {
			return agent.Term{}
		}
		writes[i] = agent.WriteAt(field.Type, terms[i])
		faults[i] = ch.fault(n.Args[i], "does not fit a "+field.Type.String())
		if terms[i].Const && !writes[i](nil, memory.ShapeOf(field.Type).New()) {
			return ch.Reject(n.Args[i], "%s does not fit a %s", n.Args[i].Source, field.Type)
		}
	}
	fill := func(c *agent.Context, at memory.Block) memory.Block {
		first := at
		if t.Kind() == reflect.Slice {
			at.Variable(t).Set(reflect.MakeSlice(t, len(fields), len(fields)))
			first, _ = at.Items()
		}
		for i, write := range writes {
			if !write(c, first.Plus(fields[i].Offset)) {
				faults[i](c)
			}
		}
		return at
	}
	if !slices.ContainsFunc(terms, func(term agent.Term) bool { return !term.Const }) {
		return agent.Constant(want, value.FromGo(want, fill(nil, memory.ShapeOf(t).New()).Variable(t)))
	}
	place := ch.temporary(t)
	return agent.Term{Type: want, At: func(c *agent.Context) memory.Block { return fill(c, c.At(place)) }}
}

// piecesOf returns where each of so many values goes in a type, or says why they cannot make one.
func piecesOf(t reflect.Type, count int) (pieces []reflect.StructField, problem string) {
	switch t.Kind() {
	case reflect.Struct:
		pieces = exportedFields(t)
		names := slices.Collect(source.Names(pieces, func(f reflect.StructField) string { return source.Snake(f.Name) }))
		if len(pieces) < t.NumField() {
			return nil, "has fields that only Go can set"
		}
		if len(pieces) != count {
			return nil, "is written [" + strings.Join(names, ", ") + "]"
		}
		return pieces, ""
	case reflect.Array, reflect.Slice:
		if t.Kind() == reflect.Array && t.Len() != count {
			return nil, fmt.Sprintf("has %d items, not %d", t.Len(), count)
		}
		for i := range uintptr(count) {
			pieces = append(pieces, reflect.StructField{Type: t.Elem(), Offset: i * t.Elem().Size()})
		}
		return pieces, ""
	}
	return nil, "cannot be written as a list; it comes from a key or a function"
}
