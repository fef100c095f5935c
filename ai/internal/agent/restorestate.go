package agent

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/schedule"
	"github.com/btarena/arena/ai/internal/value"
)

// restoration is a snapshot made ready for a crowd that has the same agents.
type restoration struct {
	*Snapshot
	crowd *Crowd
	// states has the memory for each run, under the program that it has now.
	states   []*group
	carriers map[carrierKey]*carrier
	letters  []schedule.Letter
	isCopy   bool // every run's memory is as it was saved, so the times at which they wake hold too
}

type carrierKey struct {
	old  *storedProgram
	next *Program
}

func (cr *Crowd) prepareState(s *Snapshot) (restore func(), lost Losses, err error) {
	if s.roster == nil || s.roster != cr.roster {
		if err := cr.fits(&s.saved); err != nil {
			return nil, nil, err
		}
	}
	cr.lost = nil
	r := &restoration{Snapshot: s, crowd: cr, isCopy: s.roster != nil}
	if err := cmp.Or(r.prepareTeams(), r.prepareAgents()); err != nil {
		return nil, nil, err
	}
	r.prepareMail()
	return r.restore, cr.takeLosses(), nil
}

func (cr *Crowd) fits(s *savedCrowd) error {
	runs := cr.runs()
	if len(s.Groups) != len(runs) || len(s.Teams) != len(cr.teams) {
		return errors.New("the snapshot is of a world with other pawns")
	}
	for i, r := range runs {
		if saved := &s.Groups[i]; saved.Name != r.group.name || saved.span() != r.Span {
			return fmt.Errorf("the snapshot has %d of %s where this world has %d of %s", saved.Count, saved.Name, r.Len(), r.group.name)
		}
	}
	if int(s.End) != len(cr.rows) {
		return errors.New("the snapshot is of a world with other pawns")
	}
	return nil
}

func (r *restoration) prepareAgents() error {
	words := r.words
	for i, live := range r.crowd.runs() {
		var own []uint64
		if r.roster != nil {
			p := r.roster.programs[i]
			own = words[:live.Len()*p.Layout.Words()]
			words = words[len(own):]
			if p == live.group.program && !p.Layout.HasBoxes() {
				continue
			}
		}
		if r.states == nil {
			r.states = make([]*group, len(r.saved.Groups))
			r.carriers = map[carrierKey]*carrier{}
		}
		r.isCopy = false
		if err := r.carry(i, live, own); err != nil {
			return err
		}
	}
	return nil
}

// source returns what the snapshot has for a run.
func (r *restoration) source(index int, next *Program, words []uint64) (old *storedProgram, values []byte, boxes []memory.StoredBoxes, err error) {
	switch g := &r.saved.Groups[index]; {
	case r.roster != nil:
		p := r.roster.programs[index]
		return p.stored(), p.Layout.Pack(words), r.boxes[index], nil
	case r.saved.hasRoster():
		return &r.saved.Programs[g.Layout], g.Values, g.Boxes, nil
	default:
		old, err = r.saved.earlierProgram(g, next)
		return old, g.Values, nil, err
	}
}

func (r *restoration) carry(index int, live run, words []uint64) error {
	cr := r.crowd
	p := live.group.program
	old, values, boxes, err := r.source(index, p, words)
	if err != nil {
		return err
	}
	key := carrierKey{old, p}
	if r.carriers[key] == nil {
		r.carriers[key] = newCarrier(old, p)
	}
	k := r.carriers[key]
	next := run{live.Span, newGroup(live.group.identity, p, live.Span), live.cohort}
	if err := cr.setFirstValues(next); err != nil {
		return err
	}
	r.states[index] = next.group
	way := passage{teamKey: r.saved.Teams[slices.Index(cr.teams, live.cohort.team)].key}
	for a := live.First; a < live.End; a++ {
		var own memory.StoredBoxes
		if boxes != nil {
			own = boxes[a-live.First]
		}
		var isWhole bool
		values, isWhole = k.from.Unpack(values, own)
		if !isWhole {
			return ErrDamaged
		}
		if k.holdsUnnamed() {
			return errOtherBrain(live.group.name)
		}
		way.to = r.building(a, next)
		way.lose = func(what string) { cr.lose(a, cr.Name(a), what) }
		if err := r.carryOne(k, &way); err != nil {
			return err
		}
	}
	return nil
}

// holdsUnnamed reports whether the agent has a value of version 1 that no slot is known for.
func (k *carrier) holdsUnnamed() bool {
	last := len(k.from.Slots) - 1
	return last >= 0 && k.from.Slots[last].Name == "" && k.from.Slots[last].Leaves() != nil
}

// building is [Crowd.building] at the time of the snapshot.
func (r *restoration) building(a value.Actor, next run) *Context {
	c := r.crowd.building(a, next)
	c.now = moment{r.saved.Now, r.saved.Phase}
	if i, found := slices.BinarySearchFunc(r.saved.Paces, a, func(p savedPace, a value.Actor) int { return cmp.Compare(p.Actor, a) }); found {
		c.now = momentAt(r.saved.Paces[i].Pace.timeAt(c.now))
	}
	return c
}

func (r *restoration) carryOne(k *carrier, way *passage) (err error) {
	c := way.to
	defer c.Catch(&err)
	k.carry(way)
	for _, key := range k.next.Entries {
		if !key.Shared && !r.isPossible(key.Type, key.Cell(c)[0]) {
			return ErrDamaged
		}
	}
	return nil
}

// isPossible reports whether a key of the type can hold the stored word.
func (r *restoration) isPossible(t value.Type, word uint64) bool {
	return (t.Kind != value.Pawn || word <= uint64(r.saved.End)) && (!value.IsListed(t) || word < uint64(len(t.Enum.Words)))
}

func (t *savedTeam) key(name string) savedValue {
	if i := slices.IndexFunc(t.Keys, func(k savedKey) bool { return k.Name == name }); i >= 0 {
		return t.Keys[i].Held
	}
	return savedValue{}
}

// heldIn returns a saved key's value for the team's key of that name.
func (k *savedKey) heldIn(own *sharedKey) savedValue {
	if k.Held.Kind != value.Invalid || own.entry == nil {
		return k.Held
	}
	return saveValue(value.Decode(own.entry.Type, k.Value))
}

func (r *restoration) prepareTeams() error {
	for i, t := range r.crowd.teams {
		for _, key := range r.saved.Teams[i].Keys {
			j := slices.IndexFunc(t.keys, func(own *sharedKey) bool { return own.name == key.Name && own.entry != nil })
			if j < 0 {
				continue
			}
			trial := *t.keys[j]
			if !r.isPossible(trial.entry.Type, key.Value[0]) || key.Held.Kind == value.Pawn && key.Held.Cell[0] > uint64(r.saved.End) {
				return ErrDamaged
			}
			if err := trial.restore(key.heldIn(&trial)); err != nil {
				r.crowd.lose(value.None, t.String(), keyLoss(trial.entry.Name, err))
			}
		}
	}
	return nil
}

func (r *restoration) prepareMail() {
	r.letters = r.direct
	if r.roster != nil {
		return
	}
	r.letters = slices.DeleteFunc(slices.Clone(r.direct), func(l schedule.Letter) bool {
		if l.Payload == nil {
			return false
		}
		err := saveValue(*l.Payload).unsaved()
		if err != nil {
			r.crowd.lose(l.To, r.crowd.Name(l.To), fmt.Sprintf("the event %s is dropped: %v", l.Event, err))
		}
		return err != nil
	})
}

func (r *restoration) restore() {
	cr := r.crowd
	saved := &r.saved
	cr.now = moment{saved.Now, saved.Phase}
	cr.latest = moment{tick: max(saved.Now-1, 0)}
	cr.restored = true
	r.restoreAgents()
	r.restoreVacancies()
	cr.mail.Restore(r.letters, saved.Sent)
	cr.mail.RestoreBoard(cr.mail.Everyone, lettersOf(saved.All))
	for i, t := range cr.teams {
		cr.mail.RestoreBoard(&t.board, lettersOf(saved.Teams[i].Mail))
		t.restore(&saved.Teams[i])
	}
	for a := range cr.paces {
		cr.setPace(value.Actor(a), pace{})
	}
	for _, p := range saved.Paces {
		cr.setPace(p.Actor, p.Pace)
	}
	if r.isCopy {
		cr.table.Reset(r.wakes)
	} else {
		cr.table.Reset(nil)
		cr.recountTeamGuards()
	}
	cr.recountClaims()
	cr.switches.restore(saved.Switches, saved.End)
}

func (r *restoration) restoreAgents() {
	cr := r.crowd
	from := r.words
	for i, live := range cr.runs() {
		words, boxes := live.group.part(live.Span)
		if r.states == nil || r.states[i] == nil {
			copy(words, from)
		} else {
			copy(words, r.states[i].memory)
			copy(boxes, r.states[i].boxes)
		}
		if r.roster != nil {
			from = from[live.Len()*r.roster.programs[i].Layout.Words():]
		}
	}
	for i := range cr.rows {
		cr.rows[i].forgetPlan()
	}
}

func (r *restoration) restoreVacancies() {
	cr := r.crowd
	cr.leaving = append(cr.leaving[:0], r.saved.Leaving...)
	cr.resting = append(cr.resting[:0], r.saved.Resting...)
	cr.free = cr.free[:0]
	if cr.living == len(cr.rows) {
		return
	}
	for a := range value.Actor(len(cr.rows)) {
		if span := (schedule.Span{First: a, End: a + 1}); !cr.Has(a) && !cr.leaving.Overlaps(span) && !cr.resting.Overlaps(span) {
			cr.free.Add(span)
		}
	}
}

func (t *team) restore(saved *savedTeam) {
	for _, key := range saved.Keys {
		own := t.keys[t.keyIndex(key.Name)]
		own.version = key.Version
		own.stamp = key.Stamp
		own.isTimed = own.isTimed || key.IsTimed
		_ = own.restore(key.heldIn(own)) // a loss has been reported, and the key is left as it is
	}
	for _, g := range saved.Guards {
		*t.guard(g.Name) = teamGuard{Semaphore{g.Slots, g.Held, int32(len(g.Queue)), g.LastTicket}, g.Name, slices.Clone(g.Queue), ""}
	}
}
