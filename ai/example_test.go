package ai_test

import (
	"fmt"
	"log"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/brainfile"
	"github.com/btarena/arena/ai/bt"
	"github.com/btarena/arena/ai/statetree"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func Example() {
	brain, err := brainfile.Read("door.yaml", `
blackboard: {Knocks: int}
tree:
  when: event("knock")
  set: {Knocks: Knocks + 1}`, bt.NewRegistry())
	check(err)

	crowd := ai.NewCrowd(1, nil)
	door, err := crowd.Add(ai.Spawn{Name: "door", Program: brain})
	check(err)
	check(crowd.Send(ai.EventNamed("knock"), ai.None, door))
	check(crowd.Tick())
	fmt.Println(crowd.Blackboard(door).Get("Knocks"))
	// Output: 1
}

func Example_builder() {
	nap := bt.Selector(
		bt.Log("too noisy").When("Noise > $limit").Abort(bt.LowerPriority),
		bt.Sequence(bt.Log("zzz"), bt.Wait("1s")).Decorate("loop", "3"),
	)
	cat := ai.Define("cat", statetree.Machine(
		statetree.New("Asleep").Tasks(nap).
			Transitions(statetree.To("Awake").Done(statetree.Any)),
		statetree.New("Awake").Enter(bt.Log("meow")),
	).Evaluate(bt.Every("0.5s", bt.Set("Noise", "time * 10")))).
		Key("Noise", ai.Float).
		Param("limit", ai.ValueOf(12))
	brain, err := ai.Compile(cat, bt.NewRegistry())
	check(err)

	crowd := ai.NewCrowd(1, nil)
	_, err = crowd.Add(ai.Spawn{Name: "cat", Program: brain})
	check(err)
	crowd.Trace(func(r *ai.Record) {
		if r.Kind == ai.LogRecord {
			fmt.Println(r.Tick, r.Text)
		}
	})
	for range 200 {
		check(crowd.Tick())
	}
	// Output:
	// 0 zzz
	// 60 zzz
	// 90 too noisy
	// 91 meow
}

// hunger is a service with an argument and state of each agent's own.
type hunger struct {
	Into  ai.Key[int64] `key:",main,required"`
	Turns ai.Slot[int64]
}

func (h *hunger) Run(c *ai.Context) ai.Status {
	*h.Turns.Of(c)++
	h.Into.Set(c, *h.Turns.Of(c)/2)
	return ai.Success
}

// everyOther is a decorator that runs what is inside at half speed.
type everyOther struct{}

func (everyOther) Update(c *ai.Context, rests *bool, inner *ai.Inner) ai.Status {
	*rests = !*rests
	if *rests {
		return ai.Running
	}
	return inner.Run(c)
}

func Example_extensions() {
	registry := bt.NewRegistry().Add(
		ai.NewInstant("hunger", "Grows hungrier.", &hunger{}),
		ai.NewDecorator("every_other", "Runs at half speed.", everyOther{}),
		ai.Func1("square", "A number times itself.", func(_ *ai.Context, x float64) float64 { return x * x }),
	)
	brain, err := brainfile.Read("pet.yaml", `
blackboard: {Hunger: int, Mood: float}
tree:
  services: [{hunger: Hunger}]
  decorators: [every_other]
  set:
    Mood: square(Hunger)`, registry)
	check(err)

	crowd := ai.NewCrowd(1, nil)
	pet, err := crowd.Add(ai.Spawn{Name: "pet", Program: brain})
	check(err)
	for range 7 {
		check(crowd.Tick())
	}
	fmt.Println(crowd.Blackboard(pet).Get("Mood"))
	// Output: 9
}
