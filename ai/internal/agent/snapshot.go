package agent

import (
	"errors"
	"fmt"
	"slices"

	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/schedule"
	"github.com/btarena/arena/ai/internal/value"
)

// Snapshot is the state of a crowd between ticks, but for its parameters. It can be
// restored into that crowd, or into another with the same spawns and brains.
type Snapshot struct {
	saved  savedCrowd
	groups []groupState
	wake   []value.Tick // empty if it came from a file
}

// groupState is a group's memory as it was, and so good only for the same program.
type groupState struct {
	program *Program
	memory  []uint64
}

// These types are part of the snapshot file format, so their fields keep their names.
type (
	savedCrowd struct {
		Version  int // 0 in version 1
		TickRate int
		Layouts  [][]memory.StoredField
		Now      value.Tick
		Groups   []savedGroup
		Teams    []savedTeam
		Direct   []schedule.SavedEvent
		All      []schedule.SavedEvent
		Sent     int32
	}
	savedGroup struct {
		Name        string
		Count       value.Actor
		Fingerprint uint64
		Layout      int      // its place in Layouts
		Values      []byte   // for each agent, a varint for each field
		Tags        []uint64 // what version 1 has in place of a layout
	}
	savedTeam struct {
		Keys   []savedKey
		Guards []savedGuard
		Mail   []schedule.SavedEvent
	}
	savedKey struct {
		Name    string
		Value   [2]uint64
		Version uint32
	}
	savedGuard struct {
		Name        string
		Slots, Held int32
		LastTicket  uint64
		Queue       []uint64
	}
)

// Save takes a snapshot, using again whatever memory the given one has.
func (cr *Crowd) Save(s *Snapshot) {
	saved := &s.saved
	saved.Version = snapshotVersion
	saved.TickRate = value.TicksPerSecond
	saved.Layouts = nil
	saved.Now = cr.now
	s.wake = append(s.wake[:0], cr.table.Wakes...)
	s.groups = slices.Grow(s.groups[:0], len(cr.groups))[:len(cr.groups)]
	saved.Groups = saved.Groups[:0]
	for i, g := range cr.groups {
		s.groups[i] = groupState{g.program, append(s.groups[i].memory[:0], g.memory...)}
		saved.Groups = append(saved.Groups, savedGroup{Name: g.spawn.Name, Count: g.count, Fingerprint: g.program.Fingerprint()})
	}
	saved.All = cr.mail.SaveBoard(schedule.Everyone)
	saved.Direct, saved.Sent = cr.mail.SaveDirect(saved.Direct[:0])
	saved.Teams = saved.Teams[:0]
	for _, t := range cr.teams {
		team := savedTeam{Mail: cr.mail.SaveBoard(t.board)}
		for _, key := range t.keys {
			team.Keys = append(team.Keys, savedKey{key.name, key.cell, key.version})
		}
		for _, g := range t.guards {
			team.Guards = append(team.Guards, savedGuard{g.name, g.slots, g.held, g.lastTicket, slices.Clone(g.queue)})
		}
		saved.Teams = append(saved.Teams, team)
	}
}

// Now returns the number of ticks that had run.
func (s *Snapshot) Now() value.Tick { return s.saved.Now }

// ErrDamaged is the error for a snapshot that holds something impossible.
var ErrDamaged = errors.New("the snapshot is damaged")

// Prepare checks that a snapshot fits the crowd, and returns the function that
// restores it, which cannot fail. Until that is called nothing has changed.
func (cr *Crowd) Prepare(s *Snapshot) (restore func(), err error) {
	if err := cr.fits(&s.saved); err != nil {
		return nil, err
	}
	memories := make([][]uint64, len(cr.groups))
	wakes := s.wake
	for i, g := range cr.groups {
		if i < len(s.groups) && s.groups[i].program == g.program {
			memories[i] = s.groups[i].memory
			continue
		}
		wakes = nil
		memories[i], err = cr.unpack(g, s, i)
		if err != nil {
			return nil, err
		}
	}
	return func() {
		for i, g := range cr.groups {
			copy(g.memory, memories[i])
		}
		cr.restoreShared(&s.saved)
		cr.restored = true
		cr.table.Reset(wakes)
		for i := range cr.results {
			cr.results[i] = batchResult{}
		}
	}, nil
}

func (cr *Crowd) fits(s *savedCrowd) error {
	if s.Version > snapshotVersion {
		return fmt.Errorf("the snapshot has format version %d, and this Arena reads up to %d", s.Version, snapshotVersion)
	}
	if s.TickRate != value.TicksPerSecond {
		return fmt.Errorf("the snapshot was made at %d ticks a second, and this world runs at %d", s.TickRate, value.TicksPerSecond)
	}
	if len(s.Groups) != len(cr.groups) || len(s.Teams) != len(cr.teams) {
		return errors.New("the snapshot is of a world with other pawns")
	}
	for i, g := range cr.groups {
		switch saved := &s.Groups[i]; {
		case saved.Name != g.spawn.Name || saved.Count != g.count:
			return fmt.Errorf("the snapshot has %d of %s where this world has %d of %s", saved.Count, saved.Name, g.count, g.spawn.Name)
		case saved.Tags == nil && saved.Fingerprint != g.program.Fingerprint():
			return errOtherBrain(saved.Name)
		}
	}
	astray := func(e schedule.SavedEvent) bool { return !cr.holds(e.From) || !cr.holds(e.To) || e.To == value.None }
	if s.Now < 0 || slices.ContainsFunc(s.Direct, astray) || slices.ContainsFunc(s.All, astray) {
		return ErrDamaged
	}
	for i, t := range cr.teams {
		for j, key := range s.Teams[i].Keys {
			if own := t.key(j, key.Name); own != nil && !cr.possible(own.entry.Type, key.Value[0]) {
				return ErrDamaged
			}
		}
		if slices.ContainsFunc(s.Teams[i].Mail, astray) {
			return ErrDamaged
		}
	}
	return nil
}

func errOtherBrain(name string) error {
	return fmt.Errorf("the snapshot is of %s with another brain", name)
}

func (cr *Crowd) holds(a value.Actor) bool { return a >= value.None && int(a) < cr.Len() }

// possible reports whether a key of the type can hold the stored word.
func (cr *Crowd) possible(t value.Type, word uint64) bool {
	return (t.Kind != value.Pawn || word <= uint64(cr.Len())) && (t.Kind != value.Choice || word < uint64(len(t.Enum.Words)))
}

// key finds a saved key, first at its own place: a reload may have left others of its name.
func (t *team) key(place int, name string) *sharedKey {
	for _, keys := range [][]*sharedKey{t.keys[min(place, len(t.keys)):], t.keys} {
		if i := slices.IndexFunc(keys, func(k *sharedKey) bool { return k.name == name }); i >= 0 {
			return keys[i]
		}
	}
	return nil
}

func (cr *Crowd) restoreShared(s *savedCrowd) {
	cr.now = s.Now
	cr.err = nil
	cr.mail.RestoreDirect(s.Direct, s.Sent)
	cr.mail.RestoreBoard(schedule.Everyone, s.All)
	for i, t := range cr.teams {
		saved := &s.Teams[i]
		cr.mail.RestoreBoard(t.board, saved.Mail)
		for j, key := range saved.Keys {
			if own := t.key(j, key.Name); own != nil {
				own.cell = key.Value
				own.version = key.Version
			}
		}
		for _, own := range t.guards {
			own.holders = ""
			if j := slices.IndexFunc(saved.Guards, func(g savedGuard) bool { return g.Name == own.name }); j >= 0 {
				g := saved.Guards[j]
				own.Semaphore = Semaphore{g.Slots, g.Held, int32(len(g.Queue)), g.LastTicket}
				own.queue = slices.Clone(g.Queue)
			}
		}
	}
}
