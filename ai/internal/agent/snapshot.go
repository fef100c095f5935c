package agent

import (
	"maps"
	"reflect"
	"slices"

	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/schedule"
	"github.com/btarena/arena/ai/internal/value"
)

// Snapshot is the state of a crowd between ticks, with who is in it.
type Snapshot struct {
	// Either it has a roster and memory, or it came from a file and has all in saved.
	saved  savedCrowd
	roster *roster
	words  []uint64 // of each run in turn
	boxes  [][]memory.StoredBoxes
	wakes  []value.Tick
	direct []schedule.Letter
}

// roster is who is in a crowd. It never changes, so snapshots share it until the crowd does.
type roster struct {
	groups    []savedGroup
	programs  []*Program // by group
	end       value.Actor
	namesakes []savedName
	retired   uint64
}

// These types are part of the snapshot file format, so their fields keep their names.
type (
	savedCrowd struct {
		Version  int // 0 in version 1
		TickRate int
		Seed     uint64
		Now      value.Tick
		Phase    int32
		Programs []storedProgram
		Groups   []savedGroup
		Teams    []savedTeam
		Paces    []savedPace
		Switches []Switch

		End              value.Actor // of the actors that have been given out
		Leaving, Resting schedule.Set
		Namesakes        []savedName
		Retired          uint64

		Direct, All []savedEvent
		Sent        int32

		Layouts [][]memory.StoredField // what version 2 has in place of programs
	}
	// savedGroup is one run.
	savedGroup struct {
		Name         string
		First, Count value.Actor
		Zero         value.Actor
		Declared     int
		Salt         uint64
		Team         int
		Params       []savedParam
		Fingerprint  uint64
		Layout       int    // its program's place in Programs
		Values       []byte // for each agent, a varint for each field
		Boxes        []memory.StoredBoxes
		Tags         []uint64 // what version 1 has in place of a layout
	}
	savedName struct {
		Name string
		Next uint64
	}
	savedPace struct {
		Actor value.Actor
		Pace  pace
	}
	savedParam struct {
		Name  string
		Value savedValue
	}
	savedTeam struct {
		Name   string
		Keys   []savedKey
		Guards []savedGuard
		Mail   []savedEvent
	}
	savedKey struct {
		Name    string
		Held    savedValue
		Version uint32
		Stamp   Stamp
		IsTimed bool
		Value   [2]uint64 // what versions 1 and 2 have in place of Held
	}
	savedGuard struct {
		Name        string
		Slots, Held int32
		LastTicket  uint64
		Queue       []uint64
	}
	savedEvent struct {
		Event    value.Event
		From, To value.Actor
		Order    int32
		Payload  *savedValue
	}
)

func (g *savedGroup) span() schedule.Span {
	return schedule.Span{First: g.First, End: g.First + g.Count}
}

// Now returns the number of ticks that had run.
func (s *Snapshot) Now() value.Tick { return s.saved.Now }

// End returns how many actors had been given out.
func (s *Snapshot) End() value.Actor { return s.saved.End }

// Actors yields each of those, and whether it was an agent's.
func (s *Snapshot) Actors(yield func(value.Actor, bool) bool) {
	groups := s.saved.Groups
	for a := range s.saved.End {
		for len(groups) > 0 && groups[0].span().End <= a {
			groups = groups[1:]
		}
		if !yield(a, len(groups) > 0 && groups[0].First <= a) {
			return
		}
	}
}

// Save takes a snapshot, using again whatever memory the given one has.
func (cr *Crowd) Save(s *Snapshot) {
	cr.scrubAll()
	s.roster = cr.takeRoster()
	s.saved = savedCrowd{
		Version:   snapshotVersion,
		TickRate:  value.TicksPerSecond,
		Seed:      cr.seed,
		Now:       cr.now.tick,
		Phase:     cr.now.phase,
		Groups:    s.roster.groups,
		Teams:     s.saved.Teams[:0],
		End:       s.roster.end,
		Leaving:   slices.Clone(cr.leaving),
		Resting:   slices.Clone(cr.resting),
		Namesakes: s.roster.namesakes,
		Retired:   s.roster.retired,
		All:       saveEvents(cr.mail.On(cr.mail.Everyone)),
		Sent:      cr.mail.Sent(),
		Switches:  cr.saveSwitches(),
	}
	s.wakes = append(s.wakes[:0], cr.table.Wakes...)
	s.direct = cr.mail.Direct(s.direct[:0])
	cr.saveAgents(s)
	for _, t := range cr.teams {
		s.saved.Teams = append(s.saved.Teams, cr.saveTeam(t))
	}
	for a, p := range cr.paces {
		if p != (pace{}) {
			s.saved.Paces = append(s.saved.Paces, savedPace{value.Actor(a), p})
		}
	}
}

func (cr *Crowd) saveAgents(s *Snapshot) {
	size := 0
	for _, r := range cr.runs() {
		size += r.Len() * r.group.program.Layout.Words()
	}
	s.words = slices.Grow(s.words[:0], size)
	s.boxes = s.boxes[:0]
	for _, r := range cr.runs() {
		words, boxes := r.group.part(r.Span)
		s.words = append(s.words, words...)
		var stored []memory.StoredBoxes
		for _, own := range boxes {
			stored = append(stored, r.group.program.Layout.PackBoxes(own))
		}
		s.boxes = append(s.boxes, stored)
	}
}

func (cr *Crowd) takeRoster() *roster {
	if cr.roster != nil {
		return cr.roster
	}
	cr.roster = &roster{end: value.Actor(len(cr.rows)), retired: cr.retired}
	for _, name := range slices.Sorted(maps.Keys(cr.namesakes)) {
		cr.roster.namesakes = append(cr.roster.namesakes, savedName{name, cr.namesakes[name].Next})
	}
	places := make(map[*team]int, len(cr.teams))
	for i, t := range cr.teams {
		places[t] = i
	}
	for _, r := range cr.runs() {
		g := r.group
		saved := savedGroup{
			Name:        g.name,
			First:       r.First,
			Count:       r.End - r.First,
			Zero:        g.zero,
			Declared:    g.count,
			Salt:        g.salt,
			Team:        places[r.cohort.team],
			Fingerprint: g.program.Fingerprint(),
		}
		for _, name := range slices.Sorted(maps.Keys(r.cohort.own)) {
			saved.Params = append(saved.Params, savedParam{name, saveValue(r.cohort.own[name].Value)})
		}
		cr.roster.groups = append(cr.roster.groups, saved)
		cr.roster.programs = append(cr.roster.programs, g.program)
	}
	return cr.roster
}

func (cr *Crowd) saveTeam(t *team) savedTeam {
	saved := savedTeam{Name: t.name, Mail: saveEvents(cr.mail.On(&t.board))}
	for _, key := range t.keys {
		held := key.saved()
		held.living = reflect.Value{}
		saved.Keys = append(saved.Keys, savedKey{Name: key.name, Held: held, Version: key.version, Stamp: key.stamp, IsTimed: key.isTimed})
	}
	for _, g := range t.guards {
		saved.Guards = append(saved.Guards, savedGuard{g.name, g.slots, g.held, g.lastTicket, slices.Clone(g.queue)})
	}
	return saved
}

func saveEvents(letters []schedule.Letter) (saved []savedEvent) {
	for _, l := range letters {
		e := savedEvent{Event: l.Event, From: l.From, To: l.To, Order: l.Order}
		if l.Payload != nil {
			e.Payload = new(saveValue(*l.Payload))
		}
		saved = append(saved, e)
	}
	return saved
}

func lettersOf(saved []savedEvent) (letters []schedule.Letter) {
	for _, e := range saved {
		l := schedule.Letter{Event: e.Event, From: e.From, To: e.To, Order: e.Order}
		if e.Payload != nil {
			l.Payload = new(e.Payload.value())
		}
		letters = append(letters, l)
	}
	return letters
}
