package pawn

import (
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/internal/digest"
	"github.com/btarena/arena/internal/steering"
	"github.com/btarena/arena/pawn/geom"
)

// Stage is all the pawns and their ground. A pawn's [ai.Actor] is its index.
type Stage struct {
	Map     *Map
	Pawns   []Pawn
	Details []Details
	Input   Input
	// Now is the number of ticks that have run.
	Now ai.Tick
	// Observer, if there is one, is told what happens as intents take effect.
	Observer func(Happening)

	kinds    []Traits
	teams    map[string]int32
	acting   []uint64         // a bit for each pawn that has an intent
	actions  [][]action       // by batch of agents
	replaced [][]replacedStep // likewise

	solids     []span
	solidCount int
	jostling   bool    // a solid pawn has moved, died or revived since all were last found at rest
	widest     float64 // of their radii
	steering   steering.Crowd
	manners    []steering.Manner // by pawn, once any has had a neighbour to look for
	index      index
	noises     noises
	leaving    []ai.Actor
}

type span struct{ first, end ai.Actor }

// Happening is something that a pawn did, or that was done to it.
type Happening struct {
	Kind   ai.RecordKind
	Actor  ai.Actor
	Text   string
	Amount float64
	Other  ai.Actor  // of Hit
	Place  gmath.Vec // of Noise
}

// The kinds of happening, which are also kinds of trace record.
const (
	Recolored ai.RecordKind = "color" // Text is the colour
	Jumped    ai.RecordKind = "jump"
	Hit       ai.RecordKind = "hit" // by Other, for Amount
	Died      ai.RecordKind = "die"
	Healed    ai.RecordKind = "heal"
	Despawned ai.RecordKind = "despawn"
	Said      ai.RecordKind = "say"
	Sounded   ai.RecordKind = "sound"
	Noise     ai.RecordKind = "noise" // Amount is the loudness
)

// Threads write to acting without locks, so a word of it must not span two batches.
var _ = [1]int{}[ai.BatchSize%64]

// Add adds pawns at the given places and returns the first.
func (s *Stage) Add(traits Traits, places []gmath.Vec) ai.Actor {
	first := len(s.Pawns)
	p := Pawn{
		Color: traits.Color, nextColor: traits.Color, Health: traits.Health,
		Facing: geom.Heading(traits.Facing), kind: int32(len(s.kinds)),
	}
	s.kinds = append(s.kinds, s.settle(traits))
	s.Pawns = slices.Grow(s.Pawns, len(places))
	s.Details = slices.Grow(s.Details, len(places))
	for _, p.Pos = range places {
		s.Pawns = append(s.Pawns, p)
		s.Details = append(s.Details, Details{Heard: ai.Nowhere(), Attacker: ai.None})
	}
	if traits.blocks() {
		s.widest = max(s.widest, traits.Radius)
		s.solids = append(s.solids, span{ai.Actor(first), ai.Actor(len(s.Pawns))})
		s.solidCount += len(places)
	}
	s.disturb()
	s.actions = append(s.actions, make([][]action, (len(s.Pawns)+ai.BatchSize-1)/ai.BatchSize-len(s.actions))...)
	s.replaced = append(s.replaced, make([][]replacedStep, len(s.actions)-len(s.replaced))...)
	s.acting = append(s.acting, make([]uint64, (len(s.Pawns)+63)/64-len(s.acting))...)
	return ai.Actor(first)
}

// Traits returns what a pawn is like.
func (s *Stage) Traits(a ai.Actor) *Traits { return &s.kinds[s.Pawns[a].kind] }

func (s *Stage) settle(t Traits) Traits {
	name := source.Name(t.Team)
	if _, known := s.teams[name]; !known {
		if s.teams == nil {
			s.teams = map[string]int32{}
		}
		s.teams[name] = int32(len(s.teams))
	}
	t.team = s.teams[name]
	t.coneCosine = geom.Heading(t.SightCone / 2).X
	return t
}

// disturb notes that pawns have been changed from outside.
func (s *Stage) disturb() {
	s.jostling = true
	s.index.fresh.Store(false)
}

// Retune changes the speeds and senses of a pawn and all that were added with it.
// Their size, team and solidity stay, as a change might leave them inside a wall.
func (s *Stage) Retune(a ai.Actor, to Traits) {
	t := s.Traits(a)
	to.Radius = t.Radius
	to.Team = t.Team
	to.Solid = t.Solid
	*t = s.settle(to)
	s.jostling = true // it may now be pushed
}

// Teleport puts a pawn somewhere else.
func (s *Stage) Teleport(a ai.Actor, to gmath.Vec) error {
	if err := CheckPlace(s.Map, to, s.Traits(a).Radius); err != nil {
		return err
	}
	s.Pawns[a].Pos = to
	s.disturb()
	return nil
}

// Hash adds the pawns and the input to a digest.
func (s *Stage) Hash(d *digest.Digest) {
	d.Add(uint64(s.Input.Held))
	d.Add(uint64(uint8(s.Input.Stick.X))<<8 | uint64(uint8(s.Input.Stick.Y)))
	for i := range s.Pawns {
		p, details := &s.Pawns[i], &s.Details[i]
		d.Add(digest.Mix(0x243f6a8885a308d3, digest.Bits(p.Pos.X), digest.Bits(p.Pos.Y)) +
			digest.Mix(0x13198a2e03707344, digest.Bits(p.Facing.X), digest.Bits(p.Facing.Y)) +
			digest.Mix(0xa4093822299f31d0, digest.Bits(p.Health), digest.Bits(p.Height(s.Now))) +
			digest.Mix(0x082efa98ec4e6c89, digest.Bits(details.Heard.X), digest.Bits(details.Heard.Y)) +
			digest.Mix(0x452821e638d01377, uint64(p.Color)<<32|uint64(p.Jumps), uint64(details.Attacker)))
	}
	for i := range s.manners {
		if s.manners[i] != (steering.Manner{}) {
			d.Add(s.manners[i].Hash(uint64(i)))
		}
	}
}
