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
	// inboxes are for the few agents whose lists are long, by the place of the first event.
	inboxes map[int32]*inbox
}

// Board is a place for broadcasts. The zero value is an empty one.
type Board struct {
	events []Delivery
	// senders counts those of each event, once there are many. It has the latest of them too.
	senders map[value.Event]senders
}

type senders struct {
	latest value.Actor
	count  int
}

// longList is how many events are looked through one by one.
const longList = 16

type inbox struct {
	last   int32
	events map[value.Event]bool
}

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
	for seen := 0; *link != 0; seen++ {
		d := &m.direct[*link-1]
		if d.only[0].Event == event && !m.enclosing() {
			return false
		}
		link = &d.next
		if seen == longList {
			link = m.endOfLongList(event, to)
		}
		if link == nil {
			return false
		}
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

// endOfLongList returns the last link, or nil if the event is no news.
func (m *Mail) endOfLongList(event value.Event, to value.Actor) *int32 {
	box := m.inboxes[m.first[to]]
	if box == nil {
		if m.inboxes == nil {
			m.inboxes = map[int32]*inbox{}
		}
		box = &inbox{last: m.first[to], events: map[value.Event]bool{}}
		m.inboxes[box.last] = box
	}
	for next := m.direct[box.last-1].next; next != 0; next = m.direct[next-1].next {
		box.events[m.direct[next-1].only[0].Event] = true
		box.last = next
	}
	if box.events[event] && !m.enclosing() {
		return nil
	}
	return &m.direct[box.last-1].next
}

func (m *Mail) enclosing() bool {
	return len(m.parcels) > 0 && m.parcels[len(m.parcels)-1].order == m.sent
}

// Broadcast puts the current letter, which has no payload, on a board, and reports whether it is the first there.
// It keeps two senders of each event: the first reaches everyone else, and the second reaches the first.
func (m *Mail) Broadcast(board *Board, event value.Event, from value.Actor) bool {
	known := board.senders[event]
	for i := 0; i < len(board.events) && len(board.events) <= longList; i++ {
		if board.events[i].Event == event {
			known = senders{board.events[i].From, known.count + 1}
		}
	}
	if known.count == 2 || known.count == 1 && known.latest == from {
		return false
	}
	return m.pin(board, Delivery{event, from, m.sent})
}

func (m *Mail) pin(board *Board, d Delivery) (isFirst bool) {
	isFirst = len(board.events) == 0
	if isFirst {
		m.boards = append(m.boards, board)
	}
	board.events = append(board.events, d)
	uncounted := board.events[len(board.events)-1:]
	if len(board.events) == longList+1 {
		uncounted = board.events
		board.senders = map[value.Event]senders{}
	}
	for i := 0; i < len(uncounted) && board.senders != nil; i++ {
		board.senders[uncounted[i].Event] = senders{uncounted[i].From, board.senders[uncounted[i].Event].count + 1}
	}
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
			if d.From != a {
				events = append(events, d)
			}
		}
	}
	if len(events) < 2 {
		return events
	}
	slices.SortFunc(events, func(a, b Delivery) int { return cmp.Or(cmp.Compare(a.Event, b.Event), cmp.Compare(a.order, b.order)) })
	kept := events[:1]
	for _, d := range events[1:] {
		if d.Event != kept[len(kept)-1].Event || m.Payload(d) != nil {
			kept = append(kept, d)
		}
	}
	events = kept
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
		board.senders = nil
	}
	m.inboxes = nil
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
