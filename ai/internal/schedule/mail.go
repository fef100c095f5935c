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

// Mail is the events for the next tick to be run. One name reaches an agent at most once.
// A broadcast is stored once, on a board that many agents read.
type Mail struct {
	first        []int32 // by actor, its first event's place in direct plus one
	direct       []direct
	boards       [][]Delivery
	broadcasting bool
	sent         int32
}

// Board is a place for broadcasts.
type Board int32

// Everyone is the board that all agents read.
const Everyone Board = 0

type direct struct {
	only [1]Delivery // an array, so that a lone event needs no copying to be a list
	to   value.Actor
	next int32
}

// NewMail returns mail for no agents.
func NewMail() Mail { return Mail{boards: make([][]Delivery, 1)} }

// Grow adds agents.
func (m *Mail) Grow(count int) { m.first = append(m.first, make([]int32, count)...) }

// NewBoard adds a board, as for a team.
func (m *Mail) NewBoard() Board {
	m.boards = append(m.boards, nil)
	return Board(len(m.boards) - 1)
}

// Next begins the next letter. Its deliveries come after all that there are.
func (m *Mail) Next() { m.sent++ }

// IsEmpty reports whether there has been no letter since the mail was cleared.
func (m *Mail) IsEmpty() bool { return m.sent == 0 }

// HasEvents reports whether any letter has reached an agent or a board.
func (m *Mail) HasEvents() bool { return m.broadcasting || len(m.direct) > 0 }

// Deliver gives the current letter to one agent, and reports whether that is news to it.
func (m *Mail) Deliver(event value.Event, from, to value.Actor) bool {
	link := &m.first[to]
	for *link != 0 {
		d := &m.direct[*link-1]
		if d.only[0].Event == event {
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

// Broadcast puts the current letter on a board, and reports whether it is the first there.
// It keeps two senders of each event: the first reaches everyone else, and the second reaches the first.
func (m *Mail) Broadcast(board Board, event value.Event, from value.Actor) bool {
	list := m.boards[board]
	senders := 0
	for _, d := range list {
		if d.Event != event {
			continue
		}
		senders++
		if senders == 2 || d.From == from {
			return false
		}
	}
	m.broadcasting = true
	m.boards[board] = append(list, Delivery{event, from, m.sent})
	return len(list) == 0
}

// AtHand returns an agent's events if they need no gathering.
func (m *Mail) AtHand(a value.Actor) (events []Delivery, ok bool) {
	switch first := m.first[a]; {
	case m.broadcasting:
	case first == 0:
		return nil, true
	case m.direct[first-1].next == 0:
		return m.direct[first-1].only[:], true
	}
	return nil, false
}

// Gather lists an agent's events in the order sent, using the memory of the list that it is given.
func (m *Mail) Gather(events []Delivery, a value.Actor, team Board) []Delivery {
	events = events[:0]
	for i := m.first[a]; i != 0; i = m.direct[i-1].next {
		events = append(events, m.direct[i-1].only[0])
	}
	if !m.broadcasting {
		return events
	}
	for _, list := range [][]Delivery{m.boards[Everyone], m.boards[team]} {
		for _, d := range list {
			i := slices.IndexFunc(events, func(have Delivery) bool { return have.Event == d.Event })
			switch {
			case d.From == a:
			case i < 0:
				events = append(events, d)
			case d.order < events[i].order:
				events[i] = d
			}
		}
	}
	slices.SortFunc(events, func(a, b Delivery) int { return cmp.Compare(a.order, b.order) })
	return events
}

// Clear drops all the events.
func (m *Mail) Clear() {
	for i := range m.direct {
		m.first[m.direct[i].to] = 0
	}
	for i := 0; m.broadcasting && i < len(m.boards); i++ {
		m.boards[i] = m.boards[i][:0]
	}
	m.direct = m.direct[:0]
	m.broadcasting = false
	m.sent = 0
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
