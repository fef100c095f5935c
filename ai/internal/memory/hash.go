package memory

import (
	"reflect"

	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/internal/digest"
)

// Hash adds to a digest one sum for each of the blocks in the words. The order may be nil.
func (l *Layout) Hash(d *digest.Digest, words []uint64, order *FieldOrder) {
	var sums [512]uint64
	fields := order.fields(l)
	all := BlocksAt(words, 0, l.words)
	count := len(words) / l.words
	for first := 0; first < count; first += len(sums) {
		agents := sums[:min(len(sums), count-first)]
		clear(agents)
		for f := range fields {
			fields[f].addTo(agents, all, value.Actor(first))
		}
		for _, sum := range agents {
			d.Add(sum)
		}
	}
}

// addTo adds the field to the sums of agents in a row. A sum of tagged fields does not
// depend on their order, or on those that are zero.
func (f *field) addTo(sums []uint64, all Blocks, first value.Actor) {
	if !f.hashed {
		return
	}
	whole := f.size == 8 && f.kind != reflect.Float64 // most are, and need no care
	for i := range sums {
		var bits uint64
		if agent := all.Of(first + value.Actor(i)); whole {
			bits = *At[uint64](agent, f.offset)
		} else {
			bits = f.read(agent)
		}
		if bits != 0 {
			sums[i] += digest.Scramble(f.tag ^ bits)
		}
	}
}
