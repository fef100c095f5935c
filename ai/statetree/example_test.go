package statetree_test

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/bt"
	"github.com/btarena/arena/ai/statetree"
	"github.com/btarena/arena/internal/scenariotest"
)

// play compiles a brain, runs it for some ticks, and prints what it logs.
var play = scenariotest.Play

func ExampleMachine() {
	light := ai.Define("light", statetree.Machine(
		statetree.New("Red").Enter(bt.Log("stop")).Transitions(statetree.To("Green").After("2s")),
		statetree.New("Green").Enter(bt.Log("go")).Transitions(statetree.To("Red").After("1s")),
	))
	play(light, 200)
	// Output:
	// 0 stop
	// 120 go
	// 180 stop
}

// A parent's transitions are shared by its children.
func ExampleNew() {
	goblin := ai.Define("goblin", statetree.Machine(
		statetree.New("Peace",
			statetree.New("Idle").Transitions(statetree.To("Stroll").After("0.5s")),
			statetree.New("Stroll").Enter(bt.Log("set out")).Exit(bt.Log("halt")),
		).Transitions(statetree.To("Alert").When("time >= 1")),
		statetree.New("Alert").Enter(bt.Log("who goes there?")),
	))
	play(goblin, 100)
	// Output:
	// 30 set out
	// 60 halt
	// 60 who goes there?
}

func ExampleTransition_Done() {
	angler := ai.Define("angler", statetree.Machine(
		statetree.New("Fish").Tasks(bt.Mock("1s", ai.Failure)).Transitions(
			statetree.To("Cook").Done(statetree.Success),
			statetree.To("Sulk").Done(statetree.Failure),
		),
		statetree.New("Cook").Enter(bt.Log("supper")),
		statetree.New("Sulk").Enter(bt.Log("it got away")),
	))
	play(angler, 100)
	// Output: 61 it got away
}
