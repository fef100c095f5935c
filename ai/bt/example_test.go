package bt_test

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/bt"
	"github.com/btarena/arena/internal/scenariotest"
)

// play compiles a brain, runs it for some ticks, and prints what it logs.
var play = scenariotest.Play

func ExampleSelector() {
	guard := ai.Define("guard", bt.Selector(
		bt.Log("shoot").When("Ammo > 0"),
		bt.Log("punch"),
	)).Key("Ammo", ai.Int)
	play(guard, 1)
	// Output: 0 punch
}

func ExampleNode_Abort() {
	guard := ai.Define("guard", bt.Selector(
		bt.Sequence(bt.Log("chase"), bt.Wait("forever")).When("Noise >= 2").Abort(bt.LowerPriority),
		bt.Sequence(bt.Log("doze"), bt.Wait("forever")),
	).Services(bt.Every("1s", bt.Set("Noise", "Noise + 1")))).Key("Noise", ai.Int)
	play(guard, 100)
	// Output:
	// 0 doze
	// 60 chase
}

func ExampleNode_Cooldown() {
	play(ai.Define("dog", bt.Log("woof").Cooldown("1s")), 150)
	// Output:
	// 0 woof
	// 60 woof
	// 120 woof
}

func ExampleNode_Decorate() {
	pick := bt.Sequence(bt.Log("try the lock"), bt.Mock("10t", ai.Failure, ai.Success))
	thief := ai.Define("thief", bt.Sequence(pick.Decorate("retry", "3"), bt.Log("in"), bt.Wait("forever")))
	play(thief, 60)
	// Output:
	// 0 try the lock
	// 10 try the lock
	// 20 in
}

func ExampleUtility() {
	cat := ai.Define("cat", bt.Utility(
		bt.Sequence(bt.Log("eat"), bt.Wait("forever")).Score("Hunger"),
		bt.Sequence(bt.Log("nap"), bt.Wait("forever")).Score("2.5"),
	).Services(bt.Every("1s", bt.Set("Hunger", "Hunger + 1")))).Key("Hunger", ai.Int)
	play(cat, 200)
	// Output:
	// 0 nap
	// 120 eat
}

func ExampleRun() {
	ring := ai.Define("ring", bt.Sequence(bt.Wait("$pause"), bt.Log("dong"))).Param("pause", ai.ValueOf(1.0))
	bell := ai.Define("bell", bt.Sequence(bt.Run(ring), bt.Run(ring, "pause", "0.5")))
	play(bell, 100)
	// Output:
	// 60 dong
	// 90 dong
}
