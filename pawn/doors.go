package pawn

import (
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/internal/digest"
	"github.com/btarena/arena/pawn/geom"
)

// DoorState is whether a door is open, closed or locked.
type DoorState uint8

// The states. A pawn that opens doors passes a closed one, and nobody a locked one.
const (
	DoorOpen DoorState = iota
	DoorClosed
	DoorLocked
)

var (
	doorStates = ai.NewEnum("open", "closed", "locked")
	doorDeeds  = []ai.RecordKind{Opened, Closed, Locked}
)

// Enum implements [ai.Enumerated].
func (DoorState) Enum() *ai.Enum { return doorStates }

// Code implements [ai.Enumerated].
func (d DoorState) Code() int64 { return int64(d) }

// FromCode implements [ai.Enumerated].
func (DoorState) FromCode(code int64) DoorState { return DoorState(code) }

func (d DoorState) String() string { return doorStates.Words[d] }

// doors is the state of a stage's.
type doors struct {
	Fixtures *Fixtures

	hinges    []hinge
	unlocked  *Map    // has a wall for each door that is locked
	swinging  int     // how many are not yet as they are wanted
	changedAt ai.Tick // the latest of theirs
}

// hinge is one door's state. It is part of the snapshot format, so its fields keep their names.
type hinge struct {
	State DoorState
	// Wanted is what it becomes at the tick Due, or as soon after that as no body is in it.
	Wanted DoorState
	Due    ai.Tick
	// SwungAt is the first tick that saw it open or shut as it is, and TurnedAt the first that saw it locked or not.
	SwungAt, TurnedAt ai.Tick
}

// Door returns the state of one of the fixtures' doors.
func (s *Stage) Door(door int) DoorState { return s.hinges[door].State }

// DoorSwungAt returns when a door last opened or shut.
func (s *Stage) DoorSwungAt(door int) ai.Tick { return s.hinges[door].SwungAt }

// AskDoor asks for a door to be opened, closed or locked as the tick ends.
func (s *Stage) AskDoor(a ai.Actor, door int, to DoorState) {
	s.do(action{Kind: doorDeeds[to], Actor: a, Text: s.Fixtures.Doors[door].Name})
}

// SetDoor opens, closes or locks a door between ticks.
func (s *Stage) SetDoor(door int, to DoorState) {
	s.want(door, to, 0)
	s.swingDoors(s.Now)
}

func (s *Stage) workDoor(d *action) {
	door, exists := s.Fixtures.DoorNamed(ai.EventNamed(d.Text))
	to := DoorState(slices.Index(doorDeeds, d.Kind))
	if !exists {
		return
	}
	if s.hinges[door].Wanted != to {
		s.tell(Happening(*d))
		if to != DoorOpen && s.hinges[door].State == DoorOpen && s.Observer != nil && s.isInDoor(door) {
			s.tell(Happening{Kind: Held, Actor: d.Actor, Text: d.Text})
		}
	}
	s.want(door, to, d.Until)
}

// want notes what a door is to become. A tick that is not zero is when one that opens is to close again.
func (s *Stage) want(door int, to DoorState, closesAt ai.Tick) {
	h := &s.hinges[door]
	if closesAt != 0 && h.Wanted == DoorLocked { // someone has locked it on this very tick
		return
	}
	h.Wanted = to
	h.Due = closesAt
	s.swinging++
}

// knock opens the closed door that a pawn is about to walk into, if there is one.
func (s *Stage) knock(a ai.Actor) {
	const stepsAhead = 3
	p := &s.Pawns[a]
	reach := float64(stepsAhead * p.step.Stride)
	if p.step.Left > 0 {
		reach = min(reach, max(float64(p.step.Left), p.step.Stride))
	}
	tile, isInTheWay := s.Map.Obstacle(p.Pos, geom.Scale(p.step.Heading, reach), s.Traits(a).Radius)
	door, isDoor := s.Fixtures.doorsByTile[tile]
	if !isInTheWay || !isDoor || s.hinges[door].State != DoorClosed {
		return
	}
	opening := action{Kind: Opened, Actor: a, Text: s.Fixtures.Doors[door].Name, Until: ai.Never}
	if after := s.Fixtures.Doors[door].ClosesAfter; after > 0 {
		opening.Until = s.Now.Add(after)
	}
	s.do(opening)
}

// swingDoors makes each door what it is wanted to be, if it can. The tick is the first that will see that.
func (s *Stage) swingDoors(tick ai.Tick) {
	hasChanged := false
	s.swinging = 0
	for door := range s.hinges {
		h := &s.hinges[door]
		before := h.State
		if h.Wanted == DoorOpen {
			h.State = DoorOpen
		}
		switch {
		case h.Due == ai.Never:
			h.Due = 0
		case h.Due != 0 && h.Wanted == DoorOpen:
			h.Wanted = DoorClosed
		case h.Wanted != h.State && h.Due <= s.Now && (h.State != DoorOpen || !s.isInDoor(door)):
			h.State = h.Wanted
			h.Due = 0
		}
		if (before == DoorOpen) != (h.State == DoorOpen) {
			h.SwungAt = tick
		}
		if (before == DoorLocked) != (h.State == DoorLocked) {
			h.TurnedAt = tick
		}
		hasChanged = hasChanged || h.State != before
		if h.Wanted != h.State {
			s.swinging++
		}
	}
	if hasChanged {
		s.remap()
		s.aimShots()
	}
}

// isInDoor reports whether any body, living or dead, is in a door.
func (s *Stage) isInDoor(door int) bool {
	const margin = 1e-3
	for _, tile := range s.Fixtures.Doors[door].Tiles {
		box := s.Map.Box(tile)
		for a := range ai.Actor(len(s.Pawns)) {
			p := &s.Pawns[a]
			nearest := gmath.Vec{X: min(max(p.Pos.X, box.Min.X), box.Max.X), Y: min(max(p.Pos.Y, box.Min.Y), box.Max.Y)}
			if reach := s.Traits(a).Radius + margin; geom.DistSquared(p.Pos, nearest) < float64(reach*reach) && !p.Gone {
				return true
			}
		}
	}
	return false
}

// remap works out all that follows from the hinges.
func (s *Stage) remap() {
	s.Map = s.Fixtures.shut(func(door int) bool { return s.hinges[door].State != DoorOpen })
	s.unlocked = s.Fixtures.shut(func(door int) bool { return s.hinges[door].State == DoorLocked })
	s.swinging = 0
	s.changedAt = -1
	for _, h := range s.hinges {
		s.changedAt = max(s.changedAt, h.SwungAt, h.TurnedAt)
		if h.Wanted != h.State {
			s.swinging++
		}
	}
}

// Ground returns the map that a pawn plans its walks on.
func (s *Stage) Ground(a ai.Actor) *Map {
	if s.Map != s.unlocked && s.Traits(a).OpensDoors {
		return s.unlocked
	}
	return s.Map
}

// HaveDoorsChanged reports whether this tick is the first to see some door as it is.
func (s *Stage) HaveDoorsChanged() bool { return s.changedAt == s.Now }

// HasWayChanged reports whether a door has just changed, for a pawn, that a way to a goal could pass without being longer than some length.
func (s *Stage) HasWayChanged(a ai.Actor, goal gmath.Vec, length float64) bool {
	traits := s.Traits(a)
	length += float64(2*s.Map.Cell) + float64(4*traits.Radius)
	for door, h := range s.hinges {
		if traits.OpensDoors && h.TurnedAt != s.Now || !traits.OpensDoors && h.SwungAt != s.Now {
			continue
		}
		for _, tile := range s.Fixtures.Doors[door].Tiles {
			if middle := s.Map.Middle(tile); geom.Dist(s.Pawns[a].Pos, middle)+geom.Dist(middle, goal) <= length {
				return true
			}
		}
	}
	return false
}

func (d *doors) hash(sum *digest.Digest) {
	for _, h := range d.hinges {
		sum.Add(uint64(h.Due)<<16 | uint64(h.Wanted)<<8 | uint64(h.State))
	}
}
