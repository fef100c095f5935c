package agent

import (
	"github.com/zeebo/xxh3"

	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/internal/digest"
)

// claim is an agent's hold on something, which is known by a digest of its value. Each key keeps the digest of what is
// claimed through it, so the crowd's table can always be made again.
type claim struct {
	holder value.Actor
	keys   int32
}

// claimOn returns the digest of what a term of a key's type gives. It is never zero.
func claimOn(key *Entry, term Term) func(*Context) uint64 {
	sort := xxh3.HashString(key.Type.String())
	switch term.Type.Kind {
	case value.Vec:
		return func(c *Context) uint64 {
			cell := value.EncodeVec(term.Vec(c))
			return digest.Mix(sort, cell[0], cell[1]) | 1
		}
	case value.Pawn, value.Int:
		return func(c *Context) uint64 { return digest.Scramble(sort^uint64(term.Int(c))) | 1 }
	}
	return func(c *Context) uint64 {
		saved := saveValue(term.Eval(c))
		return (digest.Mix(sort, saved.Cell[0], saved.Cell[1]) + memory.HashLeaves(sort, saved.Leaves)) | 1
	}
}

// rivalFor returns who else has claimed something, or None.
func (c *Context) rivalFor(thing uint64) value.Actor {
	if held, isHeld := c.crowd.claims[thing]; isHeld && held.holder != c.self {
		return held.holder
	}
	return value.None
}

func (cr *Crowd) claim(a value.Actor, slot *uint64, thing uint64) {
	cr.unclaim(slot)
	*slot = thing
	cr.claims[thing] = claim{a, cr.claims[thing].keys + 1}
}

func (cr *Crowd) unclaim(slot *uint64) {
	if *slot == 0 {
		return
	}
	if held := cr.claims[*slot]; held.keys > 1 {
		cr.claims[*slot] = claim{held.holder, held.keys - 1}
	} else {
		delete(cr.claims, *slot)
	}
	*slot = 0
}

func (cr *Crowd) unclaimAll(a value.Actor) {
	r := &cr.rows[a]
	for _, key := range r.cohort.program.Claiming {
		cr.unclaim(key.Claim.in(r.memory))
	}
}

// recountClaims makes the table again, and drops each claim whose key has not come through with it.
func (cr *Crowd) recountClaims() {
	if cr.claims == nil {
		return
	}
	clear(cr.claims)
	for _, r := range cr.runs() {
		for _, key := range r.cohort.program.Claiming {
			held := claimOn(key, key.Read)
			for a := r.First; a < r.End; a++ {
				c := cr.enter(&cr.peeker, a, cr.now)
				slot := key.Claim.Of(c)
				thing := *slot
				*slot = 0
				if thing != 0 && thing == held(c) {
					cr.claim(a, slot, thing)
				}
			}
		}
	}
}
