package schedule

import "github.com/btarena/arena/ai/internal/value"

// SavedEvent is part of the snapshot format, so its fields keep their names.
type SavedEvent struct {
	Event    value.Event
	From, To value.Actor
	Order    int32
}

// SaveDirect adds the events for single agents to a list, and also returns how many letters there have been.
func (m *Mail) SaveDirect(saved []SavedEvent) (_ []SavedEvent, sent int32) {
	for _, d := range m.direct {
		saved = append(saved, SavedEvent{d.only[0].Event, d.only[0].From, d.to, d.only[0].order})
	}
	return saved, m.sent
}

// SaveBoard lists the events on a board.
func (m *Mail) SaveBoard(board Board) (saved []SavedEvent) {
	for _, d := range m.boards[board] {
		saved = append(saved, SavedEvent{Event: d.Event, From: d.From, Order: d.order})
	}
	return saved
}

// RestoreDirect clears the mail, and puts back what [Mail.SaveDirect] returned.
func (m *Mail) RestoreDirect(saved []SavedEvent, sent int32) {
	m.Clear()
	for _, e := range saved {
		m.sent = e.Order
		m.Deliver(e.Event, e.From, e.To)
	}
	m.sent = sent
}

// RestoreBoard puts back what [Mail.SaveBoard] returned, after [Mail.RestoreDirect].
func (m *Mail) RestoreBoard(board Board, saved []SavedEvent) {
	for _, e := range saved {
		m.boards[board] = append(m.boards[board], Delivery{e.Event, e.From, e.Order})
		m.broadcasting = true
	}
}
