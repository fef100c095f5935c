package pawn

import (
	"cmp"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/pawn/geom"
)

// The events that the world sends.
var (
	HitEvent   = ai.EventNamed("hit")
	NoiseEvent = ai.EventNamed("noise")
)

// action is one of the rarer intents. Its Actor is the doer.
type action Happening

// The actions that are not told of as they are.
const (
	turned   ai.RecordKind = "turn"
	ordered  ai.RecordKind = "order" // Amount pawns of the template Text
	marked   ai.RecordKind = "mark"
	unmarked ai.RecordKind = "unmark"
)

func (s *Stage) do(d action) {
	list := &s.actions[max(d.Actor, 0)/ai.BatchSize]
	*list = append(*list, d)
}

// Face asks to turn towards a place, whichever way the pawn walks on this tick.
func (s *Stage) Face(a ai.Actor, toward gmath.Vec) {
	if way := geom.Unit(toward.Sub(s.Pawns[a].Pos)); way != (gmath.Vec{}) && s.Pawns[a].Alive() {
		s.do(action{Kind: turned, Actor: a, Place: way})
	}
}

// Strike asks for a blow, which lands whatever else happens on this tick.
func (s *Stage) Strike(a, victim ai.Actor, damage float64) {
	s.do(action{Kind: Hit, Actor: a, Other: victim, Amount: max(damage, 0)})
}

// Heal asks for health, up to what the pawn began with.
func (s *Stage) Heal(a ai.Actor, amount float64) {
	s.do(action{Kind: Healed, Actor: a, Amount: max(amount, 0)})
}

// Despawn asks to leave the world for good.
func (s *Stage) Despawn(a ai.Actor) { s.do(action{Kind: Despawned, Actor: a}) }

// MakeNoise asks for a noise at a place. Others hear it within their hearing times its loudness.
func (s *Stage) MakeNoise(a ai.Actor, at gmath.Vec, loudness float64) {
	if loudness > 0 && ai.IsSet(at) {
		s.do(action{Kind: Noise, Actor: a, Place: s.Map.Clamp(at, 0), Amount: loudness})
	}
}

// Show asks for speech ([Said]) or a sound ([Sounded]), which only an observer notices.
func (s *Stage) Show(a ai.Actor, kind ai.RecordKind, text string) {
	if s.Observer != nil {
		s.do(action{Kind: kind, Actor: a, Text: text})
	}
}

func (s *Stage) tell(h Happening) {
	if s.Observer != nil {
		s.Observer(h)
	}
}

// applyActions returns the pawns that have despawned.
func (s *Stage) applyActions(minds *ai.Crowd) []ai.Actor {
	s.leaving = s.leaving[:0]
	for _, actions := range s.actions {
		if len(actions) > 1 { // pawns need not think in order
			slices.SortStableFunc(actions, func(a, b action) int { return cmp.Compare(a.Actor, b.Actor) })
		}
		for i := range actions {
			s.applyAction(&actions[i], minds)
		}
	}
	if len(s.Shots) > 0 {
		s.fly()
	}
	for batch, actions := range s.actions { // last, so that no healing undoes a deadly one
		for i := range actions {
			if actions[i].Kind == Hit {
				s.land(&actions[i], minds)
			}
		}
		if len(actions) > 0 {
			s.actions[batch] = actions[:0]
		}
	}
	for i := range s.volley {
		s.land(&s.volley[i], minds)
	}
	s.volley = s.volley[:0]
	if len(s.Marks) > 0 {
		s.Marks = slices.DeleteFunc(s.Marks, func(m Mark) bool { return m.Until <= s.Now })
	}
	if len(s.noises.made) > 0 {
		s.hear(minds)
	}
	return s.leaving
}

func (s *Stage) applyAction(d *action, minds *ai.Crowd) {
	isTold := false
	switch d.Kind {
	case turned:
		s.Pawns[d.Actor].Facing = d.Place
	case Hit:
	case Healed:
		isTold = s.heal(d, minds)
	case Despawned:
		isTold = s.despawn(d, minds)
	case Noise:
		s.noises.made = append(s.noises.made, *d)
		isTold = true
	case ordered:
		s.orders = append(s.orders, Order{Template: d.Text, At: d.Place, Count: int(d.Amount), By: d.Actor, Written: d.written})
	case Fired:
		s.launch(d)
		isTold = true
	case marked, unmarked:
		s.changeMarks(d)
	case Blasted:
		s.explode(d)
		isTold = true
	case Opened, Closed, Locked:
		s.workDoor(d)
	default:
		isTold = true
	}
	if isTold {
		s.tell(Happening(*d))
	}
}

func (s *Stage) heal(d *action, minds *ai.Crowd) (done bool) {
	p := &s.Pawns[d.Actor]
	if p.Gone {
		return false
	}
	if !p.Alive() {
		host.CrowdOf(minds).NoteDeath(d.Actor)
		s.index.fresh.Store(false)
	}
	p.Health = max(p.Health, min(p.Health+d.Amount, s.kinds[p.kind].Health))
	s.jostling = true
	return true
}

func (s *Stage) despawn(d *action, minds *ai.Crowd) (done bool) {
	p := &s.Pawns[d.Actor]
	if p.Gone {
		return false
	}
	p.Health = 0
	p.Gone = true
	d.Place = p.Pos
	host.CrowdOf(minds).NoteDeath(d.Actor)
	s.disturb()
	s.leaving = append(s.leaving, d.Actor)
	return true
}

func (s *Stage) land(blow *action, minds *ai.Crowd) {
	victim := &s.Pawns[blow.Other]
	if s.isVacant(blow.Other) && !minds.Has(blow.Other) {
		return
	}
	if !minds.Has(blow.Actor) { // it struck as it despawned
		blow.Actor = ai.None
	}
	wasAlive := victim.Alive()
	victim.Health = max(0, victim.Health-blow.Amount)
	s.Details[blow.Other].Attacker = blow.Actor
	host.CrowdOf(minds).Send(HitEvent, blow.Actor, blow.Other, nil)
	s.tell(Happening{Kind: Hit, Actor: blow.Other, Other: blow.Actor, Amount: blow.Amount})
	if wasAlive && !victim.Alive() {
		s.jostling = true
		host.CrowdOf(minds).NoteDeath(blow.Other)
		s.tell(Happening{Kind: Died, Actor: blow.Other})
	}
}
