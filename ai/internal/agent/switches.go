package agent

import (
	"slices"

	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
)

// Switch is a tick on which an agent's running branch was interrupted, or its state changed.
// It is part of the snapshot format, so its fields keep their names.
type Switch struct {
	Actor value.Actor
	Tick  value.Tick
	// From and To are the IDs of parts. To is 0 if nothing took the place of From on that tick.
	From, To int32
}

// switchLog is each agent's recent switches, which it learns from the trace. No result depends on it.
type switchLog struct {
	span    value.Duration
	byActor [][]Switch

	// What the records so far have told of one agent's tick.
	open        Switch
	isOpen      bool
	isLogged    bool
	interrupter *outline.Part
}

// CountSwitches starts to keep every agent's, for at least so long.
func (cr *Crowd) CountSwitches(span value.Duration) {
	if cr.switches.span == 0 {
		cr.Follow(cr.noteSwitch, func(Identity) bool { return true })
	}
	cr.switches.span = max(cr.switches.span, span)
}

// Switches returns an agent's on so many of the latest ticks, oldest first. Do not keep or change them.
func (cr *Crowd) Switches(a value.Actor, span value.Duration) []Switch {
	if a < 0 || int(a) >= len(cr.switches.byActor) {
		return nil
	}
	own := cr.switches.byActor[a]
	first, _ := slices.BinarySearchFunc(own, cr.now.tick-value.Tick(span), func(s Switch, tick value.Tick) int { return int(s.Tick - tick) })
	return own[first:]
}

func (cr *Crowd) noteSwitch(r *Record) {
	log := &cr.switches
	if !log.isOpen || log.open.Actor != r.Actor || log.open.Tick != cr.now.tick {
		log.open = Switch{Actor: r.Actor, Tick: cr.now.tick}
		log.isOpen = true
		log.isLogged = false
		log.interrupter = nil
	}
	switch s := &log.open; {
	case r.Kind == CauseRecord && isInterruption(r.Text) && log.interrupter == nil:
		log.interrupter = r.Part
		s.From = r.Part.ID
		if r.Text == ByPriority || r.Text == ByScore {
			s.To = r.Part.ID
		}
	case log.interrupter != nil && r.Part != nil && r.Part.Parent == log.interrupter.Parent:
		if r.Kind == EndRecord && r.Result == value.Aborted && s.To == log.interrupter.ID {
			s.From = r.Part.ID
		} else if r.Kind == StartRecord && s.From == log.interrupter.ID {
			s.To = r.Part.ID
		}
	case r.Kind == ExitRecord && (s.From == 0 || log.interrupter != nil):
		log.interrupter = nil
		s.From = r.Part.ID
		s.To = r.Part.ID
	case r.Kind == EnterRecord && s.From != 0 && log.interrupter == nil:
		s.To = r.Part.ID
	default:
		return
	}
	log.write(cr.Switches(r.Actor, log.span))
}

func isInterruption(cause string) bool {
	return cause != ByProbability && cause != ByGuard && cause != ByTask
}

// write puts the open switch after an agent's recent ones, unless it leads back to the same state.
func (log *switchLog) write(recent []Switch) {
	a := int(log.open.Actor)
	if a >= len(log.byActor) {
		log.byActor = append(log.byActor, make([][]Switch, a+1-len(log.byActor))...)
	}
	if log.isLogged {
		recent = recent[:len(recent)-1]
	}
	log.isLogged = log.interrupter != nil || log.open.From != log.open.To
	if log.isLogged {
		recent = append(recent, log.open)
	}
	log.byActor[a] = recent
}

func (log *switchLog) forget(a value.Actor) {
	if int(a) < len(log.byActor) {
		log.byActor[a] = nil
	}
	log.isOpen = log.isOpen && log.open.Actor != a
}

func (cr *Crowd) saveSwitches() (all []Switch) {
	for a := range cr.switches.byActor {
		all = append(all, cr.Switches(value.Actor(a), cr.switches.span)...)
	}
	return all
}

func (log *switchLog) restore(all []Switch, end value.Actor) {
	log.isOpen = false
	clear(log.byActor)
	for _, s := range all {
		if s.Actor >= 0 && s.Actor < end {
			log.byActor = append(log.byActor, make([][]Switch, max(0, int(s.Actor)+1-len(log.byActor)))...)
			log.byActor[s.Actor] = append(log.byActor[s.Actor], s)
		}
	}
}
