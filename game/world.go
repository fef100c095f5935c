// Package game is the [World]: pawns, their controllers, and the tick that moves
// them. It is the same with or without a window.
//
// Most programs get a world from a scenario file, through package scenario. To
// make one in Go, call [New] and then [World.Spawn].
package game

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/controller"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/digest"
	"github.com/btarena/arena/pawn"
)

// PlayerName is the name of the pawn that a person can drive.
const PlayerName = "player"

// World is a simulation. The same seed, spawns and input give the same bits on any
// CPU and with any Crowd.Threads.
type World struct {
	Stage *pawn.Stage
	Crowd *ai.Crowd
	// Player is the pawn named player, or None.
	Player ai.Actor
	Seed   uint64
	// OnBirth, if it is set, is told of each pawn that a template has just made.
	OnBirth func(ai.Actor) error

	templates templates
	spawns    map[string]span
	fault     error
	traced    bool
	watcher   func(pawn.Happening)
}

type span struct {
	first ai.Actor
	count int // 0 for a single pawn
}

// New returns an empty world.
func New(ground *pawn.Map, seed uint64) *World {
	return Furnished(pawn.NewFixtures(ground, nil, nil), seed)
}

// Furnished is [New] for a map with doors or named places.
func Furnished(fixtures *pawn.Fixtures, seed uint64) *World {
	stage := pawn.NewStage(fixtures)
	crowd := ai.NewCrowd(seed, stage)
	host.CrowdOf(crowd).Independent()
	host.CrowdOf(crowd).Lasting()
	return &World{Stage: stage, Crowd: crowd, Player: ai.None, Seed: seed, spawns: map[string]span{}}
}

// Spawn describes a pawn, or a group of like pawns.
type Spawn struct {
	Name string
	// Count above zero makes a group of that many, called Name[0] and so on.
	Count  int
	Traits pawn.Traits
	// At is where the pawns stand. If it is nil the seed scatters them over Area,
	// or if that is nil too, over the whole map.
	At   *gmath.Vec
	Area *gmath.Rect
	// Brain is run by each pawn's AI controller. It may be nil.
	Brain  *ai.Program
	Params ai.Params
}

var noBrain = host.Public(host.NewCompiler(nil, &source.Report{}).Compile(nil))

// Spawn adds pawns, each possessed by an AI controller, and returns the first.
func (w *World) Spawn(s Spawn) (controller.AIController, error) {
	name := source.Name(s.Name)
	if _, taken := w.spawns[name]; taken {
		return controller.AIController{}, fmt.Errorf("there is already a pawn called %s", s.Name)
	}
	places, err := s.Places(w.Stage.Map, w.Seed)
	if err != nil {
		return controller.AIController{}, err
	}
	if s.Brain == nil {
		s.Brain = noBrain
	}
	// A scenario has checked the parameters, some of which may be for the body.
	first, err := host.CrowdOf(w.Crowd).Add(host.Spawn{Name: s.Name, Count: s.Count, Team: s.Traits.Team, Program: host.ProgramOf(s.Brain), Params: s.Params})
	if err != nil {
		return controller.AIController{}, err
	}
	w.Stage.Put(w.Stage.Define(s.Traits), first, places)
	w.spawns[name] = (span{first, s.Count})
	if name == PlayerName {
		w.Player = first
	}
	return w.Controller(first), nil
}

// Places returns where the pawns would stand.
func (s *Spawn) Places(ground *pawn.Map, seed uint64) ([]gmath.Vec, error) {
	count := max(s.Count, 1)
	if s.At == nil {
		area := gmath.Rect{Max: ground.Size}
		if s.Area != nil {
			area = *s.Area
		}
		return pawn.Scatter(ground, ai.NewRandom(seed, "where "+s.Name), count, area, s.Traits.Radius)
	}
	places := make([]gmath.Vec, count)
	for i := range places {
		places[i] = *s.At
	}
	return places, pawn.CheckPlace(ground, *s.At, s.Traits.Radius)
}

// Controller returns a pawn's AI controller.
func (w *World) Controller(a ai.Actor) controller.AIController {
	return controller.AIController{Crowd: w.Crowd, Stage: w.Stage, Actor: a}
}

// Find returns the controller of a pawn, such as "guard" or "guards[2]".
func (w *World) Find(name string) (controller.AIController, bool) {
	group, rest, indexed := strings.Cut(source.Name(name), "[")
	i, err := strconv.Atoi(strings.TrimSuffix(rest, "]"))
	if t := w.templates.byName[group]; t != nil {
		a := w.Stage.Numbered(t.brood, i)
		return w.Controller(a), err == nil && a != ai.None
	}
	s, ok := w.spawns[group]
	if !indexed {
		return w.Controller(s.first), ok && s.count == 0
	}
	return w.Controller(s.first + ai.Actor(i)), ok && err == nil && i >= 0 && i < s.count
}

// Now returns the number of ticks that have run.
func (w *World) Now() ai.Tick { return w.Stage.Now }

// Tick runs one tick: a person's input, then every brain, then their intents. After a fault
// the world is stopped, and returns that error again.
func (w *World) Tick() error {
	if w.fault == nil {
		w.fault = w.tick()
	}
	if w.fault == nil {
		return nil
	}
	if first, ok := errors.AsType[*ai.RunError](w.fault); ok {
		return first
	}
	return w.fault
}

func (w *World) tick() error {
	w.Stage.Input.Begin()
	if w.Player != ai.None {
		if err := (controller.PlayerController{AI: w.Controller(w.Player)}).Tick(); err != nil {
			return err
		}
	}
	if err := w.Crowd.Tick(); err != nil {
		return err
	}
	if err := w.Stage.Act(w.Crowd); err != nil {
		return err
	}
	return w.fill(w.Stage.Orders())
}

// StillUntil returns the next tick on which anything could happen, if the world is left alone.
func (w *World) StillUntil() ai.Tick {
	if until := host.CrowdOf(w.Crowd).AsleepUntil(); until > w.Now() && w.Stage.Still() {
		return until
	}
	return w.Now()
}

// SkipTo stands for the ticks before the given one, which is no later than [World.StillUntil].
func (w *World) SkipTo(tick ai.Tick) {
	host.CrowdOf(w.Crowd).SkipTo(tick)
	w.Stage.Now = tick
}

// Trace is [ai.Crowd.Trace], with records of what happens to the pawns as well.
func (w *World) Trace(sink func(*ai.Record), only ...ai.Actor) {
	w.Crowd.Trace(sink, only...)
	w.Narrate(sink != nil)
}

// Narrate starts or stops adding those records to the crowd's traces.
func (w *World) Narrate(on bool) {
	w.traced = on
	w.Watch(w.watcher)
}

// Watch tells a function of all that happens to the pawns. Nil stops it.
func (w *World) Watch(watcher func(pawn.Happening)) {
	w.watcher = watcher
	w.Stage.Observer = watcher
	if w.traced {
		w.Stage.Observer = w.note
	}
}

func (w *World) note(h pawn.Happening) {
	if w.watcher != nil {
		w.watcher(h)
	}
	if !w.Crowd.Has(h.Actor) || !host.CrowdOf(w.Crowd).Traces(h.Actor) {
		return
	}
	r := ai.Record{Tick: w.Now(), Actor: h.Actor, Kind: h.Kind, Text: h.Text}
	switch h.Kind {
	case pawn.Hit:
		r.Text = host.CrowdOf(w.Crowd).Name(h.Other) // it may have despawned
		r.Value = ai.ValueOf(h.Amount)
	case pawn.Spawned:
		r.Tick = max(r.Tick-1, 0) // it has just ended
		r.Value = ai.ValueOf(h.Place)
	case pawn.Blasted:
		r.Value = ai.ValueOf(h.Place)
	case pawn.Healed, pawn.Noise:
		r.Value = ai.ValueOf(h.Amount)
	}
	host.CrowdOf(w.Crowd).Note(r)
}

// Hash is a world's logical state in 64 bits.
type Hash = sim.Hash

// Hash sums up the world. Two runs that agree on it have, in all likelihood, acted alike.
func (w *World) Hash() Hash { return w.HashWith(w.Crowd.Hash()) }

// HashWith is [World.Hash], given the crowd's.
func (w *World) HashWith(crowd uint64) Hash {
	d := digest.Digest(crowd)
	w.Stage.Hash(&d)
	return Hash(d)
}
