package memory_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/internal/digest"
	"github.com/btarena/arena/internal/scenariotest"
)

// stored returns a layout of one slot, and a block that holds a state there.
func stored[T any](t *testing.T, state T) (*memory.Layout, []uint64) {
	t.Helper()
	layout := &memory.Layout{}
	slot := &memory.Slot{Label: memory.Label{Name: "task"}, Hashed: true, Shape: memory.ShapeOf(reflect.TypeFor[T]())}
	layout.Add(slot)
	words := make([]uint64, layout.Words())
	*memory.At[T](memory.BlockAt(words, 0), slot.Offset) = state
	return layout, words
}

func TestValuesAreUnpackedByNameOrRefused(t *testing.T) {
	old, words := stored(t, struct{ A, B int32 }{-1, 300})
	unpack := func(layout *memory.Layout, into []uint64) error {
		from := memory.NewSource(new(old.Stored()))
		from.Unpack(old.Pack(words), nil)
		move := memory.NewMove(from.Slots[0], layout.Slots[0])
		return move.Apply(memory.Agent{Block: memory.BlockAt(into, 0)})
	}
	layout, want := stored(t, struct{ B, New, A float64 }{300, 0, -1})
	got := make([]uint64, len(want))
	err := unpack(layout, got)
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %x, want %x (%v)", got, want, err)
	}
	err = unpack(stored(t, struct{ A, B int8 }{}))
	scenariotest.ErrorHas(t, err, "does not fit the int8")
	err = unpack(stored(t, struct{ A int32 }{}))
	scenariotest.ErrorHas(t, err, "no longer a field")
}

func TestAHashIsOfValuesAlone(t *testing.T) {
	hash := func(layout *memory.Layout, words []uint64) (d digest.Digest) {
		layout.Hash(&d, words, nil, nil)
		return d
	}
	first := hash(stored(t, [2]int64{1, 2}))
	if first != hash(stored(t, [3]int8{1, 2, 0})) {
		t.Error("the size of a field, or one that is zero, changes the hash")
	}
	if first == hash(stored(t, [2]int64{2, 1})) {
		t.Error("swapping two values does not")
	}
}
