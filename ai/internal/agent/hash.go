package agent

import (
	"github.com/zeebo/xxh3"

	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/internal/digest"
)

// Hash sums up the logical state: keys, random streams, what is running, timers,
// team state and undelivered events. It leaves out memory layout and sleep.
func (cr *Crowd) Hash() uint64 { return cr.HashIn(nil) }

// HashIn is [Crowd.Hash] as it was when tasks had their fields in another order.
func (cr *Crowd) HashIn(order *memory.FieldOrder) uint64 {
	var d digest.Digest
	d.Add(uint64(cr.now))
	for _, g := range cr.groups {
		g.program.Layout.Hash(&d, g.memory, order)
	}
	for _, t := range cr.teams {
		t.hash(&d)
	}
	for a := value.Actor(0); int(a) < cr.Len() && cr.mail.HasEvents(); a++ {
		for _, delivery := range cr.Peek(a).Events() {
			d.Add(uint64(a)<<32 | uint64(uint32(delivery.From)))
			d.Add(uint64(delivery.Event))
		}
	}
	return uint64(d)
}

func (t *team) hash(d *digest.Digest) {
	for _, key := range t.keys {
		d.Add(digest.Mix(xxh3.HashString(key.name), key.cell[0], key.cell[1]))
	}
	for _, guard := range t.guards {
		d.Add(uint64(guard.held)<<32 | uint64(guard.queued))
	}
}
