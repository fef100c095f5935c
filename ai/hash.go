package ai

import (
	"math/bits"
	"reflect"

	"github.com/zeebo/xxh3"
)

// Digest sums up a run of numbers in 64 bits, alike on every CPU. It is for
// noticing differences, not for security.
type Digest uint64

// Add adds a number.
func (d *Digest) Add(x uint64) {
	*d = Digest(bits.RotateLeft64(uint64(*d), 27)*0x9e3779b97f4a7c15 + scramble(x+0x632be59bd9b4e019))
}

// Mix returns one number for two, so that several can be added at once without each
// waiting for the last. The salt tells their places apart.
func Mix(salt, a, b uint64) uint64 {
	high, low := bits.Mul64(a^salt, b^0xd1b54a32d192ed03)
	return high ^ low + a + bits.RotateLeft64(b, 29)
}

// Bits returns a float's bits as a hash takes them, the same on every CPU.
func Bits(x float64) uint64 {
	if x != x {
		return unsetBits
	}
	return encodeFloat(x)
}

// Hash sums up the logical state: keys, random streams, what is running, timers,
// team state and undelivered events. It leaves out memory layout and sleep.
func (cr *Crowd) Hash() uint64 { return cr.HashIn(nil) }

// HashIn is [Crowd.Hash] as it was when tasks had their fields in another order.
func (cr *Crowd) HashIn(order *FieldOrder) uint64 {
	var d Digest
	d.Add(uint64(cr.now))
	var sums [BatchSize]uint64
	for _, g := range cr.groups {
		fields := order.fields(g.program)
		for first := 0; first < int(g.count); first += BatchSize {
			agents := sums[:min(BatchSize, int(g.count)-first)]
			clear(agents)
			for f := range fields {
				fields[f].addTo(agents, g.blocks(), g.first+Actor(first))
			}
			for _, sum := range agents {
				d.Add(sum)
			}
		}
	}
	for _, t := range cr.teams {
		t.hash(&d)
	}
	for a := Actor(0); int(a) < cr.Len() && (cr.mail.broadcasting || len(cr.mail.direct) > 0); a++ {
		for _, delivery := range cr.peek(a).Events() {
			d.Add(uint64(a)<<32 | uint64(uint32(delivery.From)))
			d.Add(uint64(delivery.Event))
		}
	}
	return uint64(d)
}

// addTo adds the field to the sums of agents in a row. A sum of tagged fields does not
// depend on their order, or on those that are zero.
func (f *field) addTo(sums []uint64, all blocks, first Actor) {
	if !f.hashed {
		return
	}
	whole := f.size == 8 && f.kind != reflect.Float64 // most are, and need no care
	for i := range sums {
		var value uint64
		if agent := all.of(first + Actor(i)); whole {
			value = *at[uint64](agent, f.offset)
		} else {
			value = f.read(agent)
		}
		if value != 0 {
			sums[i] += scramble(f.tag ^ value)
		}
	}
}

func (t *team) hash(d *Digest) {
	for _, key := range t.keys {
		d.Add(Mix(xxh3.HashString(key.name), key.cell[0], key.cell[1]))
	}
	for _, guard := range t.guards {
		d.Add(uint64(guard.held)<<32 | uint64(guard.queued))
	}
}
