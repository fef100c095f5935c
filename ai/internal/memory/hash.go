package memory

import (
	"reflect"

	"github.com/btarena/arena/internal/digest"
)

// Hash adds to a digest one sum for each of the blocks in the words, with its boxes if it has any. The order may be nil.
func (l *Layout) Hash(d *digest.Digest, words []uint64, boxes [][]Block, order *FieldOrder) {
	fields := order.fields(l)
	count := len(words) / l.words
	for first := 0; first < count; {
		var sums [64]uint64
		agents := sums[:min(len(sums), count-first)]
		for f := range fields {
			fields[f].addTo(agents, BlockAt(words, first*l.words), uintptr(l.words)*8)
		}
		for i, sum := range agents {
			if l.boxes != nil {
				sum += l.hashBoxes(boxes[first+i])
			}
			d.Add(sum)
		}
		first += len(agents)
	}
}

// addTo adds the field to the sums of agents in a row. A sum of tagged fields does not
// depend on their order, or on those that are zero.
func (f *field) addTo(sums []uint64, first Block, stride uintptr) {
	if !f.hashed {
		return
	}
	whole := f.size == 8 && f.kind != reflect.Float64 // most are, and need no care
	for i := range sums {
		var bits uint64
		if at := first.Plus(uintptr(i)*stride + f.offset); whole {
			bits = *At[uint64](at, 0)
		} else {
			bits = f.read(at)
		}
		if bits != 0 {
			sums[i] += digest.Scramble(f.tag ^ bits)
		}
	}
}

func (l *Layout) hashBoxes(boxes []Block) (sum uint64) {
	for i, s := range l.boxes {
		if s.Hashed {
			sum += HashLeaves(s.tag(nil), Leaves(boxes[i].Variable(s.Shape.Type)))
		}
	}
	return sum
}
