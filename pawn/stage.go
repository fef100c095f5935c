package pawn

import (
	"fmt"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/internal/terrain"
	"github.com/btarena/arena/pawn/geom"
)

// Map is the ground that a stage stands on.
type Map = terrain.Map

// OpenGround returns a map with no walls but its edge.
func OpenGround(width, height float64) *Map { return terrain.Open(gmath.Vec{X: width, Y: height}) }

// Stage is all the pawns and their ground. A pawn's [ai.Actor] is its index.
type Stage struct {
	Map   *Map
	Pawns []Pawn
	Input Input
	// Now is the number of ticks that have run.
	Now ai.Tick
	// Observer, if there is one, is told what happens as intents take effect.
	Observer func(Happening)

	kinds  []Traits
	acting []uint64 // a bit for each pawn that has an intent
}

// Happening is something that a pawn did, or that was done to it.
type Happening struct {
	Kind  ai.RecordKind
	Actor ai.Actor
	Text  string
}

// The kinds of happening, which are also kinds of trace record.
const (
	Recolored ai.RecordKind = "color" // Text is the colour
	Jumped    ai.RecordKind = "jump"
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
	s.kinds, s.Pawns = append(s.kinds, traits), slices.Grow(s.Pawns, len(places))
	for _, p.Pos = range places {
		s.Pawns = append(s.Pawns, p)
	}
	s.acting = append(s.acting, make([]uint64, (len(s.Pawns)+63)/64-len(s.acting))...)
	return ai.Actor(first)
}

// Traits returns what a pawn is like.
func (s *Stage) Traits(a ai.Actor) *Traits { return &s.kinds[s.Pawns[a].kind] }

// SetTraits changes the traits of a pawn and all that were added with it.
func (s *Stage) SetTraits(a ai.Actor, traits Traits) { *s.Traits(a) = traits }

// Teleport puts a pawn somewhere else.
func (s *Stage) Teleport(a ai.Actor, to gmath.Vec) error {
	if err := CheckPlace(s.Map, to, s.Traits(a).Radius); err != nil {
		return err
	}
	s.Pawns[a].Pos = to
	return nil
}

// CheckPlace returns an error unless a body of the radius fits at the place.
func CheckPlace(m *Map, at gmath.Vec, radius float64) error {
	if m.Fits(at, radius) {
		return nil
	}
	place, size := ai.ValueOf(at), ai.ValueOf(m.Size)
	if !(at.X >= 0 && at.Y >= 0 && at.X <= m.Size.X && at.Y <= m.Size.Y) {
		return fmt.Errorf("%s is outside the map, whose size is %s and whose edge is a wall", place, size)
	}
	return fmt.Errorf("a pawn of radius %s at %s is inside a wall", ai.FormatNumber(radius), place)
}

// Scatter picks places in an area where a body of the radius fits. Each comes from
// a branch of the stream, so that a larger group begins with the smaller one.
func Scatter(m *Map, stream ai.Random, count int, area gmath.Rect, radius float64) ([]gmath.Vec, error) {
	low := gmath.Vec{X: max(area.Min.X, radius), Y: max(area.Min.Y, radius)}
	size := gmath.Vec{X: min(area.Max.X, m.Size.X-radius), Y: min(area.Max.Y, m.Size.Y-radius)}.Sub(low)
	if size.X < 0 || size.Y < 0 {
		return nil, fmt.Errorf("the area has no free floor for a pawn of radius %s", ai.FormatNumber(radius))
	}
	places := make([]gmath.Vec, count)
	for i := range places {
		r := stream.Branch(i)
		places[i] = low.Add(gmath.Vec{X: float64(r.Float() * size.X), Y: float64(r.Float() * size.Y)})
	}
	return places, nil
}

// Hash adds the pawns and the input to a digest.
func (s *Stage) Hash(d *ai.Digest) {
	d.Add(uint64(s.Input.Held))
	d.Add(uint64(uint8(s.Input.Stick.X))<<8 | uint64(uint8(s.Input.Stick.Y)))
	for i := range s.Pawns {
		p := &s.Pawns[i]
		for _, x := range [...]float64{p.Pos.X, p.Pos.Y, p.Facing.X, p.Facing.Y, p.Health, p.Height(s.Now)} {
			d.AddFloat(x)
		}
		d.Add(uint64(p.Color)<<32 | uint64(p.Jumps))
	}
}
