package ai

import (
	"math"
	"math/bits"

	"github.com/zeebo/xxh3"
)

// Digest sums up a run of numbers in 64 bits, alike on every CPU. It is for
// noticing differences, not for security.
type Digest uint64

// Add adds a number.
func (d *Digest) Add(x uint64) {
	*d = Digest(scramble(bits.RotateLeft64(uint64(*d), 23) + x + 0x9e3779b97f4a7c15))
}

// AddFloat adds a float.
func (d *Digest) AddFloat(x float64) {
	if math.IsNaN(x) {
		d.Add(unsetBits)
	} else {
		d.Add(encodeFloat(x))
	}
}

// Hash sums up the logical state: keys, random streams, what is running, timers,
// team state and undelivered events. It leaves out memory layout and sleep.
func (cr *Crowd) Hash() uint64 {
	var d Digest
	d.Add(uint64(cr.now))
	for _, g := range cr.groups {
		for i := range int(g.count) {
			// A sum of tagged fields does not depend on their order, or on those that are zero.
			var sum uint64
			memory, fields := blockAt(g.memory, i*g.stride), g.program.layout.fields
			for f := range fields {
				if value := fields[f].read(memory); value != 0 && fields[f].hashed {
					sum += scramble(fields[f].tag ^ value)
				}
			}
			d.Add(sum)
		}
	}
	for _, t := range cr.teams {
		t.hash(&d)
	}
	for a := range Actor(cr.Len()) {
		if cr.mail.first[a] == 0 && !cr.mail.broadcasting {
			continue
		}
		for _, delivery := range cr.peek(a).Events() {
			d.Add(uint64(a)<<32 | uint64(uint32(delivery.From)))
			d.Add(uint64(delivery.Event))
		}
	}
	return uint64(d)
}

func (t *team) hash(d *Digest) {
	for _, key := range t.keys {
		d.Add(xxh3.HashString(key.name))
		d.Add(key.cell[0])
		d.Add(key.cell[1])
	}
	for _, guard := range t.guards {
		d.Add(uint64(guard.held)<<32 | uint64(guard.queued))
	}
}
