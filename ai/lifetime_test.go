package ai_test

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/internal/scenariotest"
)

func add(t *testing.T, crowd *ai.Crowd, s ai.Spawn) ai.Actor {
	t.Helper()
	a, err := crowd.Add(s)
	scenariotest.Must(t, err)
	return a
}

// shows checks keys, given as names and values in turn.
func shows(t *testing.T, crowd *ai.Crowd, a ai.Actor, keys ...string) {
	t.Helper()
	for pair := range slices.Chunk(keys, 2) {
		if got := crowd.Blackboard(a).Get(pair[0]).String(); got != pair[1] {
			t.Errorf("at tick %d, %s is %s, want %s", crowd.Now(), pair[0], got, pair[1])
		}
	}
}

// doing is an instant task that calls a function.
type doing struct{ do func(*ai.Context) }

func (d *doing) Run(c *ai.Context) ai.Status {
	d.do(c)
	return ai.Success
}

func does(name string, do func(*ai.Context)) ai.Extension { return ai.NewInstant(name, "", &doing{do}) }

func TestANewbornInheritsNothing(t *testing.T) {
	brain := load(`
blackboard: {Shots: int, Pings: int, From: pawn}
tree:
  services: [{event: ping, set: {Pings: Pings + 1}}, {set: {From: sender("ping")}}]
  selector:
    - {cooldown: 1000s, sequence: [{set: {Shots: Shots + 1}}, {send: {event: ping, to: all}}]}
    - succeed`)
	crowd, first := spawn(brain)
	old := add(t, crowd, ai.Spawn{Name: "old", Program: brain})
	run(crowd, 3)
	shows(t, crowd, old, "Shots", "1", "Pings", "1", "From", crowd.Name(first))
	scenariotest.Must(t, errors.Join(crowd.Send(ai.EventNamed("ping"), first, old), crowd.Remove(old)))
	run(crowd, 2)
	scenariotest.Must(t, crowd.Restart(first))
	if born := add(t, crowd, ai.Spawn{Name: "new", Program: brain}); born != old {
		t.Fatalf("it has the actor %d, and %d is free", born, old)
	}
	beside := add(t, crowd, ai.Spawn{Name: "late", Program: brain})
	run(crowd, 1)
	shows(t, crowd, old, "Shots", "1", "Pings", "0", "From", "none")
	late := add(t, crowd, ai.Spawn{Name: "later", Program: brain}) // while two broadcasts are on their way
	run(crowd, 1)
	shows(t, crowd, late, "Pings", "0")
	shows(t, crowd, beside, "Pings", "1")
}

func TestWhateverHeldARemovedAgentLetsGo(t *testing.T) {
	type grudge struct {
		Against ai.Actor
		Size    int
	}
	brain := load(`
events: {spotted: pawn}
blackboard: {Foe: pawn, Boss: {type: pawn, shared: true}, Pack: list of pawn, Grudge: grudge, Spotted: pawn, From: pawn, Calm: bool}
tree:
  services: [{event: spotted, set: {Spotted: payload("spotted"), From: sender("spotted")}}]
  selector:
    - {when: is_set(Foe), abort: both, wait: forever}
    - sequence: [{set: {Calm: true}}, {wait: forever}]`, ai.TypeOf[grudge]("grudge"))
	crowd, a := spawn(brain)
	foe := add(t, crowd, ai.Spawn{Name: "foe", Program: brain})
	pack, err := ai.KeyOf[[]ai.Actor](brain, "Pack")
	grudges, err2 := ai.KeyOf[grudge](brain, "Grudge")
	keys := crowd.Blackboard(a)
	scenariotest.Must(t, errors.Join(err, err2, keys.Set("Foe", ai.ValueOf(foe)), keys.Set("Boss", ai.ValueOf(foe)),
		pack.Set(crowd, a, []ai.Actor{foe, a}), grudges.Set(crowd, a, grudge{foe, 3})))
	run(crowd, 2)
	scenariotest.Must(t, errors.Join(ai.MessageOf[ai.Actor]("spotted").Send(crowd, foe, a, foe), crowd.Remove(foe)))
	shows(t, crowd, a, "Foe", "none", "Boss", "none", "Pack", "[0]", "Grudge", "[-1, 3]", "Calm", "false")
	run(crowd, 1)
	shows(t, crowd, a, "Spotted", "none", "From", "none", "Calm", "true")
}

func TestMemoryStaysFlatUnderChurn(t *testing.T) {
	brain := load("blackboard: {Name: text, Mark: {type: int, shared: true}}\ntree: {sequence: [{send: {event: hi, to: team, payload: 1}}, {wait: 3t}]}")
	for _, ticks := range []bool{true, false} {
		crowd := ai.NewCrowd(1, nil)
		var living []ai.Actor
		born := 0
		heapAfter := func(births int) int64 {
			for range births {
				born++
				name := fmt.Sprint(born) // no name or team comes twice
				living = append(living, add(t, crowd, ai.Spawn{Name: name, Team: name, Count: 2, Program: brain}))
				if len(living) > 20 {
					scenariotest.Must(t, errors.Join(crowd.Remove(living[0]), crowd.Remove(living[0]+1)))
					living = slices.Delete(living, 0, 1)
				}
				if ticks {
					run(crowd, 1)
				}
			}
			runtime.GC()
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			return int64(memory.HeapAlloc)
		}
		early := heapAfter(1000)
		if grown := heapAfter(20_000) - early; grown > 100_000 || slices.Max(living) > 150 || crowd.Len() != 40 {
			t.Errorf("the heap has grown by %d bytes, and the %d actors go up to %d", grown, crowd.Len(), slices.Max(living))
		}
	}
}

func TestNamesakesRollTheirOwnNumbers(t *testing.T) {
	brain := load("blackboard: {Roll: float}\ntree: {sequence: [{set: {Roll: random()}}, {wait: forever}]}")
	crowd := ai.NewCrowd(1, nil)
	rolls := map[float64]bool{}
	for i := range 100 {
		a := add(t, crowd, ai.Spawn{Name: "grunt", Program: brain})
		run(crowd, 1)
		rolls[crowd.Blackboard(a).Get("Roll").Float] = true
		if i < 50 {
			scenariotest.Must(t, crowd.Remove(a))
		}
	}
	if len(rolls) != 100 {
		t.Errorf("100 grunts made %d different rolls", len(rolls))
	}
}

func TestTasksAddAndRemoveInOrderOnAnyThreads(t *testing.T) {
	var brain *ai.Program
	brain = load("tree: {sequence: [{wait: {time: 3t, deviation: 2t}}, split]}", does("split", func(c *ai.Context) {
		c.Remove(c.Self())
		c.Remove(c.Self())
		born := ai.Host[*int](c)
		c.Add(ai.Spawn{Name: "half", Count: 2, Program: brain}, func(ai.Actor) { *born += 2 })
	}))
	hashes := map[uint64]bool{}
	for _, threads := range []int{1, 4} {
		born := 0
		crowd := ai.NewCrowd(1, &born)
		crowd.Threads = threads
		add(t, crowd, ai.Spawn{Name: "cell", Count: 2000, Program: brain})
		run(crowd, 6)
		hashes[crowd.Hash()] = true
		if born < 4000 || crowd.Len() != 2000+born/2 {
			t.Errorf("%d were born, and %d live", born, crowd.Len())
		}
	}
	if len(hashes) != 1 {
		t.Error("the threads made a difference")
	}
}

// holding notes its start and its end.
type holding struct{}

func (holding) Start(c *ai.Context, _ *struct{}) ai.Status {
	note(c, "start")
	return ai.Running
}

func (holding) Update(*ai.Context, *struct{}) ai.Status { return ai.Running }

func (holding) End(c *ai.Context, _ *struct{}, result ai.Status) { note(c, "end", result) }

func TestAFaultStopsOneAgentAndFreesWhatItHeld(t *testing.T) {
	brain := load(`
params: {over: 1}
blackboard: {X: float, Turns: int}
tree:
  decorators: [{task_guard: {name: stage, scope: team}}]
  parallel: [hold, {sequence: [{wait: 2t}, {set: {X: 0 / $over, Turns: Turns + 1}}, {wait: forever}]}]`, ai.NewTask("hold", "", holding{}))
	var host diary
	crowd := ai.NewCrowd(1, &host)
	faulty := add(t, crowd, ai.Spawn{Name: "faulty", Program: brain, Params: ai.Params{}.Set("over", ai.ValueOf(0))})
	sound := add(t, crowd, ai.Spawn{Name: "sound", Program: brain})
	var faults []string
	for range 10 {
		if err := crowd.Tick(); err != nil {
			faults = append(faults, err.Error())
		}
	}
	if len(faults) != 1 || !strings.Contains(faults[0], "pawn faulty") || !crowd.Stopped(faulty) || len(host.lines) != 3 {
		t.Errorf("got %q after %q", faults, host.lines)
	}
	shows(t, crowd, sound, "Turns", "1")
	scenariotest.Must(t, errors.Join(crowd.Remove(sound), crowd.SetParam(faulty, "over", ai.ValueOf(1)), crowd.Restart(faulty)))
	run(crowd, 5)
	shows(t, crowd, faulty, "Turns", "1")
}

// waiting succeeds when it is woken.
type waiting struct{}

func (waiting) Start(c *ai.Context, _ *struct{}) ai.Status {
	c.SleepUntil(ai.Never)
	return ai.Running
}

func (waiting) Update(*ai.Context, *struct{}) ai.Status { return ai.Success }

func TestWakeEndsASleepForEverAndNoOther(t *testing.T) {
	crowd, a := spawn(load(`
blackboard: {Woken: bool, Waited: bool}
tree:
  parallel:
    - sequence: [await, {set: {Woken: true}}]
    - sequence: [{wait: forever}, {set: {Waited: true}}]
    - sequence: [{wait: 1s}, {set: {Waited: true}}]`, ai.NewTask("await", "", waiting{})))
	run(crowd, 9)
	shows(t, crowd, a, "Woken", "false")
	scenariotest.Must(t, crowd.Wake(a))
	run(crowd, 1)
	shows(t, crowd, a, "Woken", "true", "Waited", "false")
}

func TestEveryMisuseGetsAClearError(t *testing.T) {
	var inside func()
	brain := load("params: {speed: 1}\nblackboard: {HP: float, Foe: pawn}\ntree: meddle", does("meddle", func(*ai.Context) { inside() }))
	hp, err := ai.KeyOf[float64](brain, "HP")
	scenariotest.Must(t, err)
	read := func(read func(*ai.Crowd, ai.Actor)) func(*ai.Crowd, ai.Actor) error {
		return func(crowd *ai.Crowd, a ai.Actor) error {
			read(crowd, a)
			return nil
		}
	}
	calls := []func(*ai.Crowd, ai.Actor) error{
		(*ai.Crowd).Remove, (*ai.Crowd).Stop, (*ai.Crowd).Restart, (*ai.Crowd).Wake, (*ai.Crowd).Pause, (*ai.Crowd).Resume,
		func(crowd *ai.Crowd, a ai.Actor) error { return crowd.AdvanceAgent(a, 1) },
		func(crowd *ai.Crowd, a ai.Actor) error { return crowd.ThinkEvery(a, 1) },
		func(crowd *ai.Crowd, a ai.Actor) error { return crowd.Send(ai.EventNamed("hi"), ai.None, a) },
		func(crowd *ai.Crowd, a ai.Actor) error { return crowd.SetParam(a, "speed", ai.ValueOf(2)) },
		func(crowd *ai.Crowd, a ai.Actor) error { return crowd.Blackboard(a).Set("HP", ai.ValueOf(2)) },
		func(crowd *ai.Crowd, a ai.Actor) error { return hp.Set(crowd, a, 2) },
		read(func(crowd *ai.Crowd, a ai.Actor) { hp.Get(crowd, a) }),
		read(func(crowd *ai.Crowd, a ai.Actor) { crowd.Blackboard(a).Get("HP") }),
		read(func(crowd *ai.Crowd, a ai.Actor) { crowd.State(a) }),
		read(func(crowd *ai.Crowd, a ai.Actor) { crowd.Stopped(a) }),
	}
	for _, call := range calls {
		crowd, a := spawn(brain)
		removed := add(t, crowd, ai.Spawn{Name: "gone", Program: brain})
		scenariotest.Must(t, errors.Join(hp.Set(crowd, a, 1), crowd.Remove(removed)))
		inside = func() {}
		for stray, want := range map[ai.Actor]string{ai.None: "the actor is None", removed: "has been removed", 70: "was never added"} {
			err := errors.Join(call(crowd, stray), crowd.Tick())
			scenariotest.ErrorHas(t, err, want)
			if !errors.Is(err, ai.ErrNoAgent) {
				t.Errorf("%v is not ErrNoAgent", err)
			}
		}
		inside = func() { _ = call(crowd, a) }
		scenariotest.ErrorHas(t, crowd.Tick(), "was called from inside a task")
		inside = func() {}
		scenariotest.Must(t, crowd.Tick())
	}
}

func TestAParameterThatNoBrainHasIsAnError(t *testing.T) {
	brain := load("params: {speed: 1}\ntree: {wait: $speed}")
	boss := load("params: {rage: 1}\ntree: {wait: $rage}")
	misspelt := ai.Params{}.Set("sped", ai.ValueOf(2))
	crowd, a := spawn(brain)
	_, err := crowd.Add(ai.Spawn{Name: "b", Program: brain, Params: misspelt})
	early := ai.NewCrowd(1, nil)
	scenariotest.Must(t, early.SetParams(misspelt))
	add(t, early, ai.Spawn{Name: "b", Program: brain})
	for _, err := range []error{err, crowd.SetParams(misspelt), crowd.SetParam(a, "sped", ai.ValueOf(2)), early.Tick()} {
		scenariotest.ErrorHas(t, err, `parameter "sped"; did you mean "speed"?`)
	}
	scenariotest.Must(t, errors.Join(early.Tick(), crowd.SetParams(ai.Params{}.Set("rage", ai.ValueOf(2)), boss)))
}

func TestAPanicInWhatWasPutOffStopsTheAgentThatAsked(t *testing.T) {
	crowd, a := spawn(load("tree: ask", does("ask", func(c *ai.Context) { c.Later(func() error { panic("boom") }) })))
	fault, isFault := errors.AsType[*ai.RunError](crowd.Tick())
	if !isFault || fault.Actor != a || fault.Cause != "panic: boom" || !crowd.Stopped(a) {
		t.Errorf("got %v, and stopped is %v", fault, crowd.Stopped(a))
	}
	scenariotest.Must(t, crowd.Tick())
}
