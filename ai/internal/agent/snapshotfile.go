package agent

import (
	"bytes"
	"encoding/binary"
	"encoding/gob"
	"errors"
	"fmt"
	"slices"

	"github.com/zeebo/xxh3"

	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/schedule"
	"github.com/btarena/arena/ai/internal/value"
)

// A file holds each field with its name and its type, and the outline of each brain, so that it
// outlives changes to them.
const snapshotVersion = 3

// ErrDamaged is the error for a snapshot that holds something impossible.
var ErrDamaged = errors.New("the snapshot is damaged")

// GobEncode implements [gob.GobEncoder].
func (s *Snapshot) GobEncode() ([]byte, error) {
	saved := s.saved
	saved.Direct = saveEvents(s.direct)
	if s.roster != nil {
		saved.Groups = slices.Clone(saved.Groups)
		places := map[*Program]int{}
		words := s.words
		for i, p := range s.roster.programs {
			if _, known := places[p]; !known {
				places[p] = len(saved.Programs)
				saved.Programs = append(saved.Programs, *p.stored())
			}
			g := &saved.Groups[i]
			size := int(g.Count) * p.Layout.Words()
			g.Layout = places[p]
			g.Values = p.Layout.Pack(words[:size])
			g.Boxes = s.boxes[i]
			words = words[size:]
		}
	}
	var out bytes.Buffer
	err := gob.NewEncoder(&out).Encode(saved)
	return binary.LittleEndian.AppendUint64(out.Bytes(), xxh3.Hash(out.Bytes())), err
}

// GobDecode implements [gob.GobDecoder].
func (s *Snapshot) GobDecode(data []byte) error {
	*s = Snapshot{}
	from := bytes.NewReader(data)
	err := gob.NewDecoder(from).Decode(&s.saved)
	if err == nil && from.Len() > 0 && !endsInChecksum(data) { // versions 1 and 2 have none
		err = ErrDamaged
	}
	if err != nil {
		*s = Snapshot{}
		return err
	}
	s.direct = lettersOf(s.saved.Direct)
	if s.saved.Version == 0 {
		s.saved.TickRate = 60
	}
	if !s.saved.hasRoster() {
		s.saved.End = 0
		for i := range s.saved.Groups {
			s.saved.Groups[i].First = s.saved.End
			s.saved.End += s.saved.Groups[i].Count
		}
	}
	return nil
}

func endsInChecksum(data []byte) bool {
	end := len(data) - 8
	return end >= 0 && binary.LittleEndian.Uint64(data[end:]) == xxh3.Hash(data[:end])
}

// hasRoster is false of versions 1 and 2, which can be restored only into a crowd with the same spawns and brains.
func (s *savedCrowd) hasRoster() bool { return s.Version >= 3 }

// calmSlot is one that versions 1 and 2 have, and that no result depended on.
const calmSlot = "0 calm until"

// earlierProgram describes the program of a group in a file of version 1 or 2, which must be written as p is.
func (s *savedCrowd) earlierProgram(g *savedGroup, p *Program) (*storedProgram, error) {
	stored := *p.stored()
	stored.Layout.Boxes = nil
	stored.Layout.Labels = append(slices.Clip(stored.Layout.Labels), memory.Label{Name: calmSlot, Life: memory.Derived})
	switch {
	case g.Tags != nil:
		// The fingerprint of version 1 was of display text, so the slots must stand for it.
		fields, complete := p.Layout.NameTags(g.Tags)
		if !complete {
			return nil, errOtherBrain(g.Name)
		}
		if i := slices.Index(g.Tags, xxh3.HashString(calmSlot)); i >= 0 {
			fields[i].Slot = calmSlot
		}
		stored.Layout.Fields = fields
	case g.Fingerprint != p.Fingerprint():
		return nil, errOtherBrain(g.Name)
	case g.Layout < 0 || g.Layout >= len(s.Layouts):
		return nil, ErrDamaged
	default:
		stored.Layout.Fields = s.Layouts[g.Layout]
	}
	return &stored, nil
}

func errOtherBrain(name string) error {
	return fmt.Errorf("the snapshot is of %s with another brain", name)
}

// check returns an error for a snapshot that no crowd could take.
func (s *Snapshot) check() error {
	switch saved := &s.saved; {
	case saved.TickRate == 0:
		return errors.New("the snapshot is empty")
	case saved.Version > snapshotVersion:
		return fmt.Errorf("the snapshot has format version %d, and this Arena reads up to %d", saved.Version, snapshotVersion)
	case saved.TickRate != value.TicksPerSecond:
		return fmt.Errorf("the snapshot was made at %d ticks a second, and this world runs at %d", saved.TickRate, value.TicksPerSecond)
	case s.roster == nil && !s.isSound():
		return ErrDamaged
	}
	return nil
}

// maxVacant keeps a damaged count of actors from taking all the memory.
const maxVacant = 1 << 24

// isSound reports whether all that a file refers to is there.
func (s *Snapshot) isSound() bool {
	saved := &s.saved
	var taken schedule.Set
	take := func(span schedule.Span) bool {
		isFree := span.First >= 0 && span.First < span.End && span.End <= saved.End && !taken.Overlaps(span)
		if isFree {
			taken.Add(span)
		}
		return isFree
	}
	count := 0
	for i := range saved.Groups {
		g := &saved.Groups[i]
		if int(g.Count) > len(g.Values) || !take(g.span()) || saved.hasRoster() && !saved.isSoundGroup(i) {
			return false
		}
		count += int(g.Count)
	}
	living := slices.Clone(taken)
	has := func(a value.Actor) bool { return living.Overlaps(schedule.Span{First: a, End: a + 1}) }
	isAstray := func(e savedEvent) bool { return e.From != value.None && !has(e.From) }
	return saved.Now >= 0 && saved.Phase >= 0 && saved.Phase < flicksPerTick && saved.End >= 0 && int(saved.End)-count <= maxVacant &&
		all(slices.Concat(saved.Leaving, saved.Resting), take) &&
		all(saved.Programs, func(p storedProgram) bool { return p.isSound() }) &&
		all(saved.Paces, func(p savedPace) bool { return has(p.Actor) && p.Pace.Period >= 0 }) &&
		all(saved.Direct, func(e savedEvent) bool { return has(e.To) && !isAstray(e) }) &&
		all(saved.Teams, func(t savedTeam) bool { return !slices.ContainsFunc(t.Mail, isAstray) }) &&
		!slices.ContainsFunc(saved.All, isAstray)
}

func (s *savedCrowd) isSoundGroup(i int) bool {
	g := &s.Groups[i]
	return g.Layout >= 0 && g.Layout < len(s.Programs) && g.Team >= 0 && g.Team < len(s.Teams) &&
		(g.Boxes == nil || len(g.Boxes) == int(g.Count)) && (i == 0 || s.Groups[i-1].First < g.First)
}

func all[T any](items []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !holds(item) })
}
