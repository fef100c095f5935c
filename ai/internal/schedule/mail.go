package schedule

import (
	"cmp"
	"slices"

	"github.com/btarena/arena/ai/internal/value"
)

// Delivery is an event that has reached an agent.
type Delivery struct {
	Event value.Event
	From  value.Actor // None if it came from outside

	order int32
}

// Mail is the events that agents have yet to think about. Without a payload, one name reaches an agent
// at most once, and a broadcast is stored once, on a board that many agents read.
type Mail struct {
	Everyone *Board

	first   []int32 // by actor, its first event's place in direct plus one
	direct  []direct
	parcels []parcel // in order
	boards  []*Board // those that are not empty
	sent    int32
	dropped int
}

// Board is a place for broadcasts. The zero value is an empty one.
type Board struct{ events []Delivery }

type direct struct {
	only [1]Delivery // an array, so that a lone event needs no copying to be a list
	to   value.Actor // None once it is dropped
	next int32
}

// parcel is the payload of one letter.
type parcel struct {
	order   int32
	payload value.Value
}

// NewMail returns mail for no agents.
func NewMail() Mail { return Mail{Everyone: &Board{}} }

// Grow adds agents.
func (m *Mail) Grow(count int) { m.first = append(m.first, make([]int32, count)...) }

// Next begins the next letter. Its deliveries come after all that there are.
func (m *Mail) Next() { m.sent++ }

// Enclose gives the current letter a payload.
func (m *Mail) Enclose(payload value.Value) { m.parcels = append(m.parcels, parcel{m.sent, payload}) }

// Payload returns that of a delivery, or nil.
func (m *Mail) Payload(d Delivery) *value.Value {
	i, found := slices.BinarySearchFunc(m.parcels, d.order, func(p parcel, order int32) int { return cmp.Compare(p.order, order) })
	if !found {
		return nil
	}
	return &m.parcels[i].payload
}

// IsEmpty reports whether there has been no letter since the mail was cleared.
func (m *Mail) IsEmpty() bool { return m.sent == 0 }

// HasEvents reports whether any letter has reached an agent or a board.
func (m *Mail) HasEvents() bool { return m.HasBroadcasts() || len(m.direct) > 0 }

// HasBroadcasts reports whether any letter is on a board.
func (m *Mail) HasBroadcasts() bool { return len(m.boards) > 0 }

// Deliver gives the current letter to one agent, and reports whether that is news to it.
func (m *Mail) Deliver(event value.Event, from, to value.Actor) bool {
	link := &m.first[to]
	for *link != 0 {
		d := &m.direct[*link-1]
		if d.only[0].Event == event && !m.enclosing() {
			return false
		}
		link = &d.next
	}
	*link = int32(len(m.direct) + 1)
	d := Extend(&m.direct)
	d.only[0].Event = event
	d.only[0].From = from
	d.only[0].order = m.sent
	d.to = to
	d.next = 0
	return true
}

func (m *Mail) enclosing() bool {
	return len(m.parcels) > 0 && m.parcels[len(m.parcels)-1].order == m.sent
}

// Broadcast puts the current letter, which has no payload, on a board, and reports whether it is the first there.
// It keeps two senders of each event: the first reaches everyone else, and the second reaches the first.
func (m *Mail) Broadcast(board *Board, event value.Event, from value.Actor) bool {
	senders := 0
	for _, d := range board.events {
		if d.Event != event {
			continue
		}
		senders++
		if senders == 2 || d.From == from {
			return false
		}
	}
	return m.pin(board, Delivery{event, from, m.sent})
}

func (m *Mail) pin(board *Board, d Delivery) (isFirst bool) {
	isFirst = len(board.events) == 0
	if isFirst {
		m.boards = append(m.boards, board)
	}
	board.events = append(board.events, d)
	return isFirst
}

// AtHand returns an agent's events if they need no gathering.
func (m *Mail) AtHand(a value.Actor) (events []Delivery, ok bool) {
	switch first := m.first[a]; {
	case len(m.boards) > 0:
	case first == 0:
		return nil, true
	case m.direct[first-1].next == 0:
		return m.direct[first-1].only[:], true
	}
	return nil, false
}

// Gather lists an agent's events in the order sent, using the memory of the list that it is given.
func (m *Mail) Gather(events []Delivery, a value.Actor, team *Board) []Delivery {
	events = events[:0]
	for i := m.first[a]; i != 0; i = m.direct[i-1].next {
		events = append(events, m.direct[i-1].only[0])
	}
	if len(m.boards) == 0 {
		return events
	}
	for _, list := range [][]Delivery{m.Everyone.events, team.events} {
		for _, d := range list {
			i := slices.IndexFunc(events, func(have Delivery) bool { return have.Event == d.Event })
			switch {
			case d.From == a || i >= 0 && events[i].order < d.order:
			case i < 0 || m.Payload(events[i]) != nil:
				events = append(events, d)
			default:
				events[i] = d
			}
		}
	}
	slices.SortFunc(events, func(a, b Delivery) int { return cmp.Compare(a.order, b.order) })
	return events
}

// Revise lets a function change each event that is for one agent alone, and its payload if it has one.
func (m *Mail) Revise(a value.Actor, revise func(d *Delivery, payload *value.Value)) {
	for i := m.first[a]; i != 0; i = m.direct[i-1].next {
		d := &m.direct[i-1].only[0]
		revise(d, m.Payload(*d))
	}
}

// ReviseAll is [Mail.Revise] for every agent.
func (m *Mail) ReviseAll(revise func(d *Delivery, payload *value.Value)) {
	for i := range m.direct {
		d := &m.direct[i].only[0]
		revise(d, m.Payload(*d))
	}
}

// Drop takes away the events that are for one agent alone. There must be no broadcasts.
func (m *Mail) Drop(a value.Actor) {
	for i := m.first[a]; i != 0; i = m.direct[i-1].next {
		m.direct[i-1].to = value.None
		m.dropped++
	}
	m.first[a] = 0
	if m.dropped > len(m.direct)/2 {
		m.Replace(m.Direct(nil))
	}
}

// Clear drops all the events.
func (m *Mail) Clear() {
	for i := range m.direct {
		if to := m.direct[i].to; to != value.None {
			m.first[to] = 0
		}
	}
	for _, board := range m.boards {
		board.events = board.events[:0]
	}
	clear(m.parcels)
	m.direct = m.direct[:0]
	m.parcels = m.parcels[:0]
	m.boards = m.boards[:0]
	m.sent = 0
	m.dropped = 0
}

// Extend adds an item to be filled in place. Appending a struct literal builds it on
// the stack and copies it, which stalls the CPU for longer than the rest of a send.
func Extend[T any](list *[]T) *T {
	n := len(*list)
	if n == cap(*list) {
		*list = append(*list, *new(T))
	}
	*list = (*list)[:n+1]
	return &(*list)[n]
}
