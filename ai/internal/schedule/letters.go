package schedule

import "github.com/btarena/arena/ai/internal/value"

// Letter is a delivery that has been taken out of the mail, to be put back.
type Letter struct {
	Event    value.Event
	From, To value.Actor
	Order    int32
	Payload  *value.Value
}

// Letter returns a delivery to an agent as a letter.
func (m *Mail) Letter(d Delivery, to value.Actor) Letter {
	l := Letter{Event: d.Event, From: d.From, To: to, Order: d.order}
	if payload := m.Payload(d); payload != nil {
		l.Payload = new(*payload)
	}
	return l
}

// Direct adds the events for single agents to a list.
func (m *Mail) Direct(letters []Letter) []Letter {
	for _, d := range m.direct {
		if d.to != value.None {
			letters = append(letters, m.Letter(d.only[0], d.to))
		}
	}
	return letters
}

// On lists the events on a board.
func (m *Mail) On(board *Board) (letters []Letter) {
	for _, d := range board.events {
		letters = append(letters, m.Letter(d, 0))
	}
	return letters
}

// Sent returns how many letters there have been.
func (m *Mail) Sent() int32 { return m.sent }

// Replace clears the mail, and delivers the letters as if they had just been sent in that order.
func (m *Mail) Replace(letters []Letter) {
	for i := range letters {
		letters[i].Order = int32(i + 1)
	}
	m.Restore(letters, int32(len(letters)))
}

// Restore clears the mail, and puts back what [Mail.Direct] and [Mail.Sent] returned.
func (m *Mail) Restore(letters []Letter, sent int32) {
	m.Clear()
	for _, l := range letters {
		m.sent = l.Order
		if l.Payload != nil && !m.enclosing() {
			m.Enclose(*l.Payload)
		}
		m.Deliver(l.Event, l.From, l.To)
	}
	m.sent = sent
}

// RestoreBoard puts back what [Mail.On] returned, after [Mail.Restore].
func (m *Mail) RestoreBoard(board *Board, letters []Letter) {
	for _, l := range letters {
		m.pin(board, Delivery{l.Event, l.From, l.Order})
	}
}
