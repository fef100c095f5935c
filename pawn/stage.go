package pawn

import (
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/internal/digest"
	"github.com/btarena/arena/internal/nearby"
	"github.com/btarena/arena/internal/steering"
	"github.com/btarena/arena/pawn/geom"
)

// Stage is all the pawns and their ground. A pawn's [ai.Actor] is its index.
type Stage struct {
	// Map has a wall for each door that is shut.
	Map     *Map
	Pawns   []Pawn
	Details []Details
	Input   Input
	Shots   []Shot
	Marks   []Mark
	// Now is the number of ticks that have run.
	Now ai.Tick
	// Observer, if there is one, is told what happens as intents take effect.
	Observer func(Happening)

	kinds []Traits
	teams
	doors
	broods
	targets  nearby.Discs     // for shots
	acting   []uint64         // a bit for each pawn that has an intent
	actions  [][]action       // by batch of agents
	replaced [][]replacedStep // likewise

	solids     []span
	isUnlisted bool // pawns have come or gone since those were listed
	solidCount int
	jostling   bool    // a solid pawn has moved, died or revived since all were last found at rest
	widest     float64 // of their radii
	steering   steering.Crowd
	manners    []steering.Manner // by pawn, once any has had a neighbour to look for
	index      index
	noises     noises
	leaving    []ai.Actor
	volley     []action // the hits of this tick's shots and blasts

	watchesWalkers bool
	efforts        []effort // by actor, if it does
}

type span struct{ first, end ai.Actor }

// Happening is something that a pawn did, or that was done to it.
type Happening struct {
	Kind   ai.RecordKind
	Actor  ai.Actor
	Text   string
	Amount float64
	Other  ai.Actor  // of Hit and Spawned
	Place  gmath.Vec // of Noise, Fired, Blasted and Despawned
	Way    gmath.Vec // a tick's flight, of Fired
	Reach  float64   // the range of Fired, and the radius of Blasted
	Until  ai.Tick

	written *source.Pos // of an order, for an error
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
	Spawned   ai.RecordKind = "spawn" // by Other, who may be None
	Fired     ai.RecordKind = "shoot"
	Blasted   ai.RecordKind = "blast"
	Opened    ai.RecordKind = "open" // Text is the door
	Closed    ai.RecordKind = "close"
	Locked    ai.RecordKind = "lock"
	Held      ai.RecordKind = "hold" // a body keeps the door Text from shutting
)

// Threads write to acting without locks, so a word of it must not span two batches.
var _ = [1]int{}[ai.BatchSize%64]

// Kind is the traits that some pawns share, by their place in a stage's list.
type Kind int32

// Define adds a kind of pawn.
func (s *Stage) Define(traits Traits) Kind {
	s.kinds = append(s.kinds, s.settle(traits))
	if traits.blocks() {
		s.widest = max(s.widest, traits.Radius)
	}
	return Kind(len(s.kinds) - 1)
}

// Put puts pawns at the given places, as the actors from the first on. Those must be new, or have been given up.
func (s *Stage) Put(kind Kind, first ai.Actor, places []gmath.Vec) {
	traits := &s.kinds[kind]
	p := Pawn{Color: traits.Color, nextColor: traits.Color, Health: traits.Health, Facing: geom.Heading(traits.Facing), kind: kind}
	s.resize(max(len(s.Pawns), int(first)+len(places)))
	for i, place := range places {
		a := first + ai.Actor(i)
		p.Pos = place
		s.Pawns[a] = p
		s.Details[a] = Details{Heard: ai.Nowhere(), Attacker: ai.None}
		s.index.enrol(a, traits.team)
	}
	s.isUnlisted = true
	s.disturb()
}

func (s *Stage) resize(count int) {
	batches := (count + ai.BatchSize - 1) / ai.BatchSize
	s.Pawns = resized(s.Pawns, count)
	s.Details = resized(s.Details, count)
	s.actions = resized(s.actions, max(1, batches)) // the first is also for what is done from outside
	s.replaced = resized(s.replaced, batches)
	s.acting = resized(s.acting, (count+63)/64)
	if s.all != nil {
		s.births = resized(s.births, count)
	}
}

func resized[T any](list []T, length int) []T {
	if length <= len(list) {
		return list[:length]
	}
	return append(list, make([]T, length-len(list))...)
}

// KindOf returns a pawn's kind.
func (s *Stage) KindOf(a ai.Actor) Kind { return s.Pawns[a].kind }

// Traits returns what a pawn is like.
func (s *Stage) Traits(a ai.Actor) *Traits { return &s.kinds[s.Pawns[a].kind] }

func (s *Stage) settle(t Traits) Traits {
	t.team = s.teamNumber(t.Team)
	t.coneCosine = geom.Heading(t.SightCone / 2).X
	return t
}

// disturb notes that pawns have been changed from outside.
func (s *Stage) disturb() {
	s.jostling = true
	s.index.fresh.Store(false)
}

// Retune changes the speeds and senses of a kind of pawn.
// Their size, team and solidity stay, as a change might leave them inside a wall.
func (s *Stage) Retune(kind Kind, to Traits) {
	t := &s.kinds[kind]
	to.Radius = t.Radius
	to.Team = t.Team
	to.Solid = t.Solid
	to.brood = t.brood
	*t = s.settle(to)
	s.jostling = true // it may now be pushed
}

// SetHealth changes a pawn's health between ticks, which may kill or revive it.
func (s *Stage) SetHealth(a ai.Actor, health float64, minds *ai.Crowd) {
	p := &s.Pawns[a]
	wasAlive := p.Alive()
	if p.Gone {
		return
	}
	p.Health = health
	s.disturb()
	if wasAlive != p.Alive() {
		host.CrowdOf(minds).NoteDeath(a)
	}
	if wasAlive && !p.Alive() {
		s.tell(Happening{Kind: Died, Actor: a})
	}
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

// Hash adds all that can change to a digest.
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
	if aim := s.Input.Aim; aim.IsSet {
		d.Add(hashPoint(1, aim.At))
	}
	s.doors.hash(d)
	s.broods.hash(d)
	for i := range s.Shots {
		d.Add(s.Shots[i].hash())
	}
	for i := range s.Marks {
		d.Add(s.Marks[i].hash())
	}
	for i := range s.manners {
		if s.manners[i] != (steering.Manner{}) {
			d.Add(s.manners[i].Hash(uint64(i)))
		}
	}
}

func hashPoint(salt uint64, p gmath.Vec) uint64 {
	return digest.Mix(salt, digest.Bits(p.X), digest.Bits(p.Y))
}
