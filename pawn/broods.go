package pawn

import (
	"cmp"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/internal/digest"
	"github.com/btarena/arena/internal/steering"
)

// broods is the pawns that are born during a run. One that despawns gives up its actor to a later one.
type broods struct {
	all    []brood
	births []birth // by pawn, if there are any broods
	orders []Order
}

// Brood is the pawns of one template, by its place in a stage's list.
type Brood int32

type brood struct {
	members []ai.Actor // in the order of birth
	born    int64
}

// birth is part of the snapshot format, so its fields keep their names.
type birth struct {
	// Number counts from 1 within the brood. It is 0 for a pawn that is of none.
	Number  int64
	Spawner ai.Actor
	Kind    Kind
}

// Order asks for pawns of a template.
type Order struct {
	Template string
	At       gmath.Vec
	Count    int
	By       ai.Actor    // None for the world itself
	Written  *source.Pos // or nil
}

// NewBrood adds a brood, which is empty.
func (s *Stage) NewBrood() Brood {
	s.all = append(s.all, brood{})
	s.resize(len(s.Pawns))
	return Brood(len(s.all) - 1)
}

// DefineIn is [Stage.Define] for pawns of a brood.
func (s *Stage) DefineIn(b Brood, traits Traits) Kind {
	traits.brood = int32(b) + 1
	return s.Define(traits)
}

// Order asks for pawns to appear as the tick ends.
func (s *Stage) Order(o Order) {
	s.do(action{Kind: ordered, Actor: o.By, Text: o.Template, Place: o.At, Amount: float64(o.Count), written: o.Written})
}

// Orders returns those of the tick that has just ended, once.
func (s *Stage) Orders() []Order {
	orders := s.orders
	s.orders = s.orders[:0]
	return orders
}

// Born returns how many pawns a brood has had, which is the number of the next.
func (s *Stage) Born(b Brood) int64 { return s.all[b].born }

// Bear is [Stage.Put] for one pawn of a kind that is in a brood.
func (s *Stage) Bear(kind Kind, a ai.Actor, at gmath.Vec, spawner ai.Actor) {
	s.Put(kind, a, []gmath.Vec{at})
	b := &s.all[s.kinds[kind].brood-1]
	b.born++
	b.members = append(b.members, a)
	if spawner != ai.None && s.isVacant(spawner) {
		spawner = ai.None
	}
	s.births[a] = birth{b.born, spawner, kind}
	s.tell(Happening{Kind: Spawned, Actor: a, Other: spawner, Place: at})
}

// Members returns the list of a brood's pawns that have not despawned, in the order of birth. Do not change it.
func (s *Stage) Members(b Brood) *[]ai.Actor { return &s.all[b].members }

// Numbered returns the member of a brood that had so many born before it, or None.
func (s *Stage) Numbered(b Brood, number int) ai.Actor {
	members := s.all[b].members
	i, found := slices.BinarySearchFunc(members, int64(number)+1, func(a ai.Actor, number int64) int { return cmp.Compare(s.births[a].Number, number) })
	if !found {
		return ai.None
	}
	return members[i]
}

// Spawner returns who made a pawn, or None.
func (s *Stage) Spawner(a ai.Actor) ai.Actor {
	if s.Traits(a).brood == 0 {
		return ai.None
	}
	return s.births[a].Spawner
}

// isVacant reports whether an actor has been given up.
func (s *Stage) isVacant(a ai.Actor) bool { return s.Pawns[a].Gone && s.Traits(a).brood != 0 }

// dismiss stops the brains of pawns that have despawned, which are in order, and has everyone forget them.
func (s *Stage) dismiss(gone []ai.Actor, minds *ai.Crowd) error {
	var hasFixed, hasBorn bool
	for _, a := range gone {
		leave := minds.Stop
		if s.isVacant(a) {
			leave = minds.Remove
		}
		if err := leave(a); err != nil {
			return err
		}
		hasBorn = hasBorn || s.isVacant(a)
		hasFixed = hasFixed || !s.isVacant(a)
	}
	if hasFixed {
		host.CrowdOf(minds).Forget(func(a ai.Actor) bool {
			_, hasLeft := slices.BinarySearch(gone, a)
			return hasLeft
		})
	}
	if hasBorn {
		s.forgetVacant()
	}
	return nil
}

// forgetVacant leaves nothing that could be taken for a later pawn's.
func (s *Stage) forgetVacant() {
	forget := func(a *ai.Actor) {
		if *a != ai.None && s.isVacant(*a) {
			*a = ai.None
		}
	}
	for i := range s.all {
		s.all[i].members = slices.DeleteFunc(s.all[i].members, s.isVacant)
		for _, a := range s.all[i].members {
			forget(&s.births[a].Spawner)
		}
	}
	for a := range s.Details {
		forget(&s.Details[a].Attacker)
	}
	for i := range s.Shots {
		forget(&s.Shots[i].Owner)
	}
	for _, a := range s.leaving {
		if int(a) < len(s.manners) && s.isVacant(a) {
			s.manners[a] = steering.Manner{}
		}
		if int(a) < len(s.efforts) {
			s.efforts[a] = effort{}
		}
	}
	s.isUnlisted = true
}

// relist finds the members of each brood again.
func (s *Stage) relist() {
	for i := range s.all {
		s.all[i].members = s.all[i].members[:0]
	}
	for a := range ai.Actor(len(s.births)) {
		if b := s.Traits(a).brood; b != 0 && !s.Pawns[a].Gone {
			s.all[b-1].members = append(s.all[b-1].members, a)
		}
	}
	for i := range s.all {
		slices.SortFunc(s.all[i].members, func(x, y ai.Actor) int { return cmp.Compare(s.births[x].Number, s.births[y].Number) })
	}
}

func (b *broods) hash(d *digest.Digest) {
	for i, own := range b.all {
		if own.born > 0 {
			d.Add(digest.Mix(2, uint64(i), uint64(own.born)))
		}
		for _, a := range own.members {
			d.Add(digest.Mix(uint64(a), uint64(b.births[a].Number), uint64(b.births[a].Spawner)))
		}
	}
}
