package agent

import (
	"fmt"
	"reflect"

	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
)

// savedValue is the value of a key or a payload, apart from any type. It is part of the snapshot
// format, so its fields keep their names.
type savedValue struct {
	Kind   value.Kind
	Cell   [2]uint64
	Word   string        // of a Choice whose codes are only the places of its words
	Leaves []memory.Leaf // of what no cell holds

	living reflect.Value // what the leaves are of, while that exists
}

func saveValue(v value.Value) savedValue {
	if saved, fromFile := v.Object.(savedValue); fromFile {
		return saved
	}
	t := value.Type{Kind: v.Kind, Go: reflect.TypeOf(v.Object)}
	if value.Stored(t) != nil {
		return saveVariable(v.Kind, value.ToGo(t, v))
	}
	saved := savedValue{Kind: v.Kind, Cell: value.Encode(v)}
	if v.Kind == value.Choice {
		saved.Word = v.Word
	}
	return saved
}

func saveVariable(kind value.Kind, variable reflect.Value) savedValue {
	return savedValue{Kind: kind, Leaves: memory.Leaves(variable), living: variable}
}

func (s savedValue) isZero() bool { return s.Cell == [2]uint64{} && s.Leaves == nil }

// value returns it as it was, or if that takes a Go type, as an Object that holds it still saved.
func (s savedValue) value() value.Value {
	t := value.Type{Kind: s.Kind}
	switch s.Kind {
	case value.Bool, value.Int, value.Float, value.Vec, value.Pawn:
		return value.Decode(t, s.Cell)
	case value.Choice:
		return value.Value{Kind: s.Kind, Int: int64(s.Cell[0]), Word: s.Word}
	case value.Word, value.Points:
		if v, err := s.to(t); err == nil {
			return v
		}
	}
	return value.Value{Kind: value.Object, Word: "a saved value", Object: s}
}

// to returns it as a type, unless some of it would be lost.
func (s savedValue) to(t value.Type) (value.Value, error) {
	stored := value.Stored(t)
	isComposite := func(kind value.Kind) bool { return kind == value.Points || kind == value.Object }
	switch {
	case s.living.IsValid() && s.living.Type() == stored:
		return value.FromGo(t, s.living), nil
	case stored != nil && (s.Kind == t.Kind || isComposite(s.Kind) && isComposite(t.Kind)):
		variable := reflect.New(stored).Elem()
		err := memory.Assemble(variable, s.Leaves)
		return value.FromGo(t, variable), err
	case s.Kind == value.Choice && s.Word == "" && t.Kind == value.Choice && !value.IsListed(t):
		return value.Decode(t, s.Cell), nil
	case s.isZero() && s.Kind != value.Choice:
		return value.Zero(t), nil
	case s.Kind == value.Object || s.Kind == value.Invalid:
		return value.Value{}, fmt.Errorf("it is not a %s", value.Describe(t))
	}
	return s.value().To(t)
}

// unsaved returns the error for a value that has a part that cannot be saved.
func (s savedValue) unsaved() error { return memory.CheckSaved(s.Leaves) }
