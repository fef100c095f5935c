package ai_test

import (
	"fmt"

	"github.com/btarena/arena/ai"
)

// charge is a task. Its fields are arguments, and the int is its state for one agent.
type charge struct {
	Level ai.Expr[int] `key:",main" default:"3" min:"1"`
}

func (*charge) Start(*ai.Context, *int) ai.Status { return ai.Running }

func (t *charge) Update(c *ai.Context, level *int) ai.Status {
	*level++
	if *level < t.Level.Get(c) {
		return ai.Running
	}
	return ai.Success
}

func (*charge) End(_ *ai.Context, level *int, result ai.Status) {
	fmt.Println(result, "at level", *level)
}

func ExampleNewTask() {
	crowd, _ := spawn(load(`
tree:
  sequence:
    - charge
    - {decorators: [{timeout: 5t}], charge: 100}`,
		ai.NewTask("charge", "Charges up to a level.", &charge{})))
	run(crowd, 9)
	// Output:
	// success at level 3
	// aborted at level 4
}

type refill struct {
	Into ai.Key[int64] `key:",main,required"`
}

func (t *refill) Run(c *ai.Context) ai.Status {
	t.Into.Set(c, t.Into.Get(c)+1)
	return ai.Success
}

// Any instant task can be a service.
func ExampleNewInstant() {
	crowd, wizard := spawn(load(`
blackboard: {Mana: int}
tree:
  services: [{interval: 1s, refill: Mana}]
  wait: forever`,
		ai.NewInstant("refill", "Adds one to a key.", &refill{})))
	run(crowd, 3*ai.TicksPerSecond)
	fmt.Println(crowd.Blackboard(wizard).Get("Mana"))
	// Output: 3
}

// delay holds back what is inside. Its state is the tick on which that may begin.
type delay struct {
	Time ai.Expr[ai.Duration] `key:",main,required"`
}

func (d *delay) Start(c *ai.Context, until *ai.Tick) { *until = c.Now().Add(d.Time.Get(c)) }

func (*delay) Update(c *ai.Context, until *ai.Tick, inner *ai.Inner) ai.Status {
	if c.Now() < *until {
		return ai.Running
	}
	return inner.Run(c)
}

func ExampleNewDecorator() {
	crowd, bomb := spawn(load(`
blackboard: {BlewAt: float}
tree: {decorators: [{delay: 0.5s}], set: {BlewAt: time}}`,
		ai.NewDecorator("delay", "Waits, and then runs what is inside.", &delay{})))
	run(crowd, 40)
	fmt.Println(crowd.Blackboard(bomb).Get("BlewAt"))
	// Output: 0.5
}

func ExampleFunc2() {
	damage := ai.Func2("damage", "What gets through armour.", func(_ *ai.Context, blow, armour float64) float64 {
		return blow * 100 / (100 + armour)
	})
	damage.Pure = true // so an agent that waits on it may sleep
	crowd, knight := spawn(load(`
blackboard: {Hurt: float}
tree: {set: {Hurt: "damage(30, 50)"}}`, damage))
	check(crowd.Tick())
	fmt.Println(crowd.Blackboard(knight).Get("Hurt"))
	// Output: 20
}

// An actor can index the game's own slices.
func ExampleHost() {
	type world struct{ health []int }
	health := ai.Func0("health", "The agent's own health.", func(c *ai.Context) int {
		return ai.Host[*world](c).health[c.Self()]
	})
	brain := load("states: [{name: Flee, when: health() < 30}, {name: Fight}]", health)

	crowd := ai.NewCrowd(1, &world{health: []int{100, 10}})
	_, err := crowd.Add(ai.Spawn{Name: "orc", Count: 2, Program: brain})
	check(err)
	check(crowd.Tick())
	fmt.Println(crowd.State(0), crowd.State(1))
	// Output: Fight Flee
}

type bake struct{}

func (bake) Start(c *ai.Context, _ *struct{}) ai.Status {
	c.SleepUntil(c.Now().Add(ai.Seconds(2)))
	return ai.Running
}

func (bake) Update(c *ai.Context, _ *struct{}) ai.Status {
	fmt.Println("first update on tick", c.Now())
	return ai.Success
}

func ExampleContext_SleepUntil() {
	crowd, _ := spawn(load("tree: bake", ai.NewTask("bake", "Bakes a loaf.", bake{})))
	run(crowd, 200)
	// Output: first update on tick 120
}

type buy struct {
	Price ai.Expr[int] `key:",main,required"`
}

func (t *buy) Run(c *ai.Context) ai.Status {
	const purse = 10
	if price := t.Price.Get(c); price > purse {
		return c.FailBecause("it is %d coins short", price-purse)
	}
	return ai.Success
}

func ExampleContext_FailBecause() {
	crowd, _ := spawn(load("tree: {name: BuySword, buy: 25}", ai.NewInstant("buy", "Pays a price.", &buy{})))
	crowd.Trace(func(r *ai.Record) {
		if r.Kind == ai.CauseRecord {
			fmt.Println(r.Part.Title(), "failed:", r.Reason)
		}
	})
	check(crowd.Tick())
	// Output: BuySword failed: it is 15 coins short
}

type gossip struct{}

func (gossip) Run(c *ai.Context) ai.Status {
	for _, got := range c.Events() {
		fmt.Println(c.Now(), c.Name(c.Self()), "hears", got.Event, "from", c.Name(got.From))
	}
	if c.Now() == 0 {
		c.Send(ai.EventNamed("news"), ai.ToAll)
	}
	return ai.Success
}

func ExampleContext_Send() {
	brain := load("tree: gossip", ai.NewInstant("gossip", "Tells and hears the news.", gossip{}))
	crowd := ai.NewCrowd(1, nil)
	_, err := crowd.Add(ai.Spawn{Name: "crow", Count: 2, Program: brain})
	check(err)
	run(crowd, 3)
	// Output:
	// 1 crow[0] hears news from crow[1]
	// 1 crow[1] hears news from crow[0]
}
