package main

import (
	"context"

	"github.com/looplab/fsm"
	"github.com/qmuntal/stateless"
)

// The states and events of workloads/transitions.yaml. Small numbers cost nothing
// to put in an interface, which suits stateless.
const (
	stateIdle uint8 = iota
	statePatrol
	stateChase
	stateStrike
	stateCalm
	stateCombat
)

const (
	eventGo uint8 = iota
	eventSee
	eventLose
)

var (
	sentOnEntry = [...]uint8{eventGo, eventSee, eventGo, eventLose}
	stateNames  = [...]string{"Idle", "Patrol", "Chase", "Strike"}
	eventNames  = [...]string{"go", "see", "lose"}
)

type ringPawn struct {
	energy, entries int32
	state, event    uint8
}

func (p *ringPawn) enter(state uint8) {
	p.state = state
	p.event = sentOnEntry[state]
	p.entries++
}

type ringWorld struct {
	pawns   []ringPawn
	current *ringPawn
	started bool
	fire    func(i int)
}

func transitions() workload {
	peer := func(name string, mind func(*ringWorld) func(int)) contender {
		return contender{name, func(pawns int) simulation {
			w := &ringWorld{pawns: make([]ringPawn, pawns)}
			w.fire = mind(w)
			return w
		}}
	}
	return workload{"transitions", []contender{
		{"Arena", func(pawns int) simulation { return startWorkload("transitions", pawns) }},
		peer("hand-written", func(*ringWorld) func(int) { return nil }),
		peer("stateless", (*ringWorld).stateless),
		peer("looplab/fsm", (*ringWorld).looplab),
	}}
}

func (w *ringWorld) tick() {
	for i := range w.pawns {
		switch p := &w.pawns[i]; {
		case !w.started:
			p.energy = 100
			p.enter(stateIdle)
		case w.fire != nil:
			w.current = p
			w.fire(i)
		case p.energy <= 0:
		case p.event == eventGo && p.state == stateIdle:
			p.enter(statePatrol)
		case p.event == eventGo && p.state == stateChase:
			p.enter(stateStrike)
		case p.event == eventSee && p.state <= statePatrol:
			p.enter(stateChase)
		case p.event == eventLose && p.state >= stateChase:
			p.enter(stateIdle)
		}
	}
	w.started = true
}

func (w *ringWorld) count() (entries int64) {
	for i := range w.pawns {
		entries += int64(w.pawns[i].entries)
	}
	return entries
}

// stateless shares one machine among all the pawns, which is its fastest way.
func (w *ringWorld) stateless() func(int) {
	machine := stateless.NewStateMachineWithExternalStorage(
		func(context.Context) (stateless.State, error) { return w.current.state, nil },
		func(_ context.Context, s stateless.State) error { w.current.state = s.(uint8); return nil },
		stateless.FiringImmediate)
	guard := func(context.Context, ...any) bool { return w.current.energy > 0 }
	machine.Configure(stateCalm).Permit(eventSee, stateChase, guard)
	machine.Configure(stateCombat).Permit(eventLose, stateIdle, guard)
	for state, parent := range []uint8{stateCalm, stateCalm, stateCombat, stateCombat} {
		machine.Configure(uint8(state)).SubstateOf(parent).OnEntry(func(context.Context, ...any) error {
			w.current.enter(uint8(state))
			return nil
		})
	}
	machine.Configure(stateIdle).Permit(eventGo, statePatrol, guard)
	machine.Configure(stateChase).Permit(eventGo, stateStrike, guard)
	return func(int) { check(machine.Fire(w.current.event)) }
}

// looplab has no nesting, so the parents' transitions list their children.
func (w *ringWorld) looplab() func(int) {
	events := fsm.Events{
		{Name: "go", Src: []string{"Idle"}, Dst: "Patrol"},
		{Name: "go", Src: []string{"Chase"}, Dst: "Strike"},
		{Name: "see", Src: []string{"Idle", "Patrol"}, Dst: "Chase"},
		{Name: "lose", Src: []string{"Chase", "Strike"}, Dst: "Idle"},
	}
	callbacks := fsm.Callbacks{"before_event": func(_ context.Context, e *fsm.Event) {
		if w.current.energy <= 0 {
			e.Cancel()
		}
	}}
	for state, name := range stateNames {
		callbacks["enter_"+name] = func(context.Context, *fsm.Event) { w.current.enter(uint8(state)) }
	}
	machine := fsm.NewFSM("Idle", events, callbacks)
	return func(int) {
		machine.SetState(stateNames[w.current.state])
		check(machine.Event(context.Background(), eventNames[w.current.event]))
	}
}
