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
	cr.scrubAll()
	var d digest.Digest
	d.Add(uint64(cr.now.phase)<<32 | uint64(cr.now.tick))
	end := value.Actor(0)
	for _, r := range cr.runs() {
		if r.First != end {
			d.Add(uint64(r.First))
		}
		end = r.End
		words, boxes := r.group.part(r.Span)
		r.group.program.Layout.Hash(&d, words, boxes, order)
	}
	for a, p := range cr.paces {
		if p != (pace{}) {
			d.Add(digest.Mix(uint64(a), uint64(p.Time)<<1|value.EncodeBool(p.Paused), uint64(p.Since)<<1|value.EncodeBool(p.IsOwed)))
			d.Add(uint64(p.Period)<<32 | uint64(p.Turn))
		}
	}
	for _, t := range cr.teams {
		t.hash(&d)
	}
	if cr.mail.HasEvents() {
		cr.hashMail(&d)
	}
	return uint64(d)
}

func (cr *Crowd) hashMail(d *digest.Digest) {
	for a := range cr.Actors() {
		for _, delivery := range cr.enter(&cr.peeker, a, cr.now).Events() {
			d.Add(uint64(a)<<32 | uint64(uint32(delivery.From)))
			d.Add(uint64(delivery.Event))
			if payload := cr.mail.Payload(delivery); payload != nil {
				saved := saveValue(*payload)
				d.Add(digest.Mix(1, saved.Cell[0], saved.Cell[1]) + memory.HashLeaves(1, saved.Leaves))
			}
		}
	}
}

func (t *team) hash(d *digest.Digest) {
	for _, key := range t.keys {
		name := xxh3.HashString(key.name)
		sum := digest.Mix(name, key.cell[0], key.cell[1])
		if key.entry == nil || key.entry.Shape != nil {
			sum += memory.HashLeaves(name, key.saved().Leaves)
		}
		if key.isTimed && key.stamp != (Stamp{}) {
			sum += digest.Mix(^name, uint64(key.stamp.Written), uint64(key.stamp.Expires))
		}
		d.Add(sum)
	}
	for _, guard := range t.guards {
		d.Add(uint64(guard.held)<<32 | uint64(guard.queued))
	}
}
