package ai_test

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/brainfile"
	"github.com/btarena/arena/ai/bt"
)

// load compiles a brain that may use some extensions.
func load(text string, extensions ...ai.Extension) *ai.Program {
	brain, err := brainfile.Read("brain.yaml", text, bt.NewRegistry().Add(extensions...))
	check(err)
	return brain
}

// spawn returns a new crowd of one agent.
func spawn(brain *ai.Program) (*ai.Crowd, ai.Actor) {
	crowd := ai.NewCrowd(1, nil)
	bot, err := crowd.Add(ai.Spawn{Name: "bot", Program: brain})
	check(err)
	return crowd, bot
}

func run(crowd *ai.Crowd, ticks int) {
	for range ticks {
		check(crowd.Tick())
	}
}

func ExampleCrowd_Add() {
	brain := load(`
blackboard: {Barks: {type: int, shared: true}}
tree: {set: {Barks: Barks + 1}}`)
	crowd := ai.NewCrowd(1, nil)
	first, err := crowd.Add(ai.Spawn{Name: "dog", Count: 3, Team: "pack", Program: brain})
	check(err)
	stray, err := crowd.Add(ai.Spawn{Name: "stray", Program: brain})
	check(err)

	check(crowd.Tick())
	for _, a := range []ai.Actor{first, first + 2, stray} {
		fmt.Println(crowd.Name(a), crowd.Blackboard(a).Get("Barks"))
	}
	// Output:
	// dog[0] 3
	// dog[2] 3
	// stray 1
}

func ExampleCrowd_Send() {
	crowd, door := spawn(load(`
states:
  - {name: Shut, transitions: [{to: Open, event: knock}]}
  - {name: Open}`))
	check(crowd.Tick())
	fmt.Println(crowd.State(door))

	check(crowd.Send(ai.EventNamed("knock"), ai.None, door))
	check(crowd.Tick())
	fmt.Println(crowd.State(door))
	// Output:
	// Shut
	// Open
}

// Agents are never removed. Stop one when its entity dies, and restart it for the next.
func ExampleCrowd_Stop() {
	crowd, bot := spawn(load(`
blackboard: {Steps: int}
tree: {set: {Steps: Steps + 1}}`))
	run(crowd, 2)
	check(crowd.Stop(bot))
	run(crowd, 100)
	fmt.Println(crowd.Stopped(bot), crowd.Blackboard(bot).Get("Steps"))

	check(crowd.Restart(bot))
	run(crowd, 1)
	fmt.Println(crowd.Stopped(bot), crowd.Blackboard(bot).Get("Steps"))
	// Output:
	// true 2
	// false 3
}

func ExampleCrowd_Reload() {
	old := load("blackboard: {Gold: int}\ntree: {set: {Gold: Gold + 1}}")
	crowd, miner := spawn(old)
	run(crowd, 3)

	next := load("blackboard: {Gold: int}\ntree: {set: {Gold: Gold * 10}}")
	check(crowd.Reload(old, next))
	run(crowd, 1)
	fmt.Println(crowd.Blackboard(miner).Get("Gold"))
	// Output: 30
}

func ExampleCrowd_Trace() {
	crowd, bot := spawn(load(`
tree:
  name: Chores
  sequence:
    - {name: Sweep, wait: 2t}
    - {name: Cook, fail: }`))
	crowd.Trace(func(r *ai.Record) {
		switch r.Kind {
		case ai.StartRecord:
			fmt.Println(r.Tick, r.Part.Title(), "starts")
		case ai.EndRecord:
			fmt.Println(r.Tick, r.Part.Title(), "ends in", r.Result)
		}
	}, bot)
	run(crowd, 3)
	// Output:
	// 0 Chores starts
	// 0 Sweep starts
	// 2 Sweep ends in success
	// 2 Cook starts
	// 2 Cook ends in failure
	// 2 Chores ends in failure
}

// A crowd that never sleeps must agree with one that does, which tests the promises of your tasks.
func ExampleCrowd_Hash() {
	brain := load("tree: {wait: {time: 1s, deviation: 0.5s}}")
	sleepy, _ := spawn(brain)
	awake, _ := spawn(brain)
	awake.NeverSleep = true
	run(sleepy, 600)
	run(awake, 600)
	fmt.Println(sleepy.Hash() == awake.Hash())
	// Output: true
}

func ExampleBlackboard() {
	crowd, guard := spawn(load(`
blackboard: {Health: {type: int, value: 100}, Mood: [calm, afraid]}
tree: {when: Health < 30, set: {Mood: afraid}}`))
	keys := crowd.Blackboard(guard)
	check(keys.Set("Health", ai.ValueOf(20)))
	check(crowd.Tick())
	for _, key := range keys.Keys() {
		fmt.Println(key.Name, keys.Value(key))
	}
	fmt.Println(keys.Set("Health", ai.ValueOf(0.5)))
	// Output:
	// Health 20
	// Mood afraid
	// key Health: 0.5 is not a whole number
}

// An agent's own setting wins over the crowd's, and that over the brain's default.
func ExampleParams() {
	brain := load("params: {speed: 100}\ntree: {wait: 1 / $speed}")
	crowd, grunt := spawn(brain)
	boss, err := crowd.Add(ai.Spawn{Name: "boss", Program: brain, Params: ai.Params{}.Set("speed", ai.ValueOf(50))})
	check(err)

	check(crowd.SetParams(ai.Params{}.Set("speed", ai.ValueOf(300))))
	fmt.Println(crowd.Param(grunt, "speed"))
	fmt.Println(crowd.Param(boss, "speed"))
	// Output:
	// 300 true
	// 50 true
}

func ExampleSnapshot() {
	brain := load("blackboard: {Age: int}\ntree: {set: {Age: Age + 1}}")
	crowd, _ := spawn(brain)
	run(crowd, 5)
	var saved ai.Snapshot
	crowd.Save(&saved)
	var file bytes.Buffer
	check(gob.NewEncoder(&file).Encode(&saved))

	// To load, make the same spawns again.
	later, bot := spawn(brain)
	var loaded ai.Snapshot
	check(gob.NewDecoder(&file).Decode(&loaded))
	restore, err := later.Prepare(&loaded)
	check(err)
	restore()
	run(later, 1)
	fmt.Println(later.Now(), later.Blackboard(bot).Get("Age"))
	// Output: 6 6
}

func ExampleRunError() {
	crowd, _ := spawn(load(`
blackboard: {Coins: int, Friends: int}
tree: {name: Share, set: {Coins: Coins % Friends}}`))
	err := crowd.Tick()
	if fault, ok := errors.AsType[*ai.RunError](err); ok {
		fmt.Println(fault.Pawn, fault.Node, fault.Tick)
		fmt.Println(fault.Cause)
	}
	// Output:
	// bot Share 0
	// Coins % Friends is a remainder by zero
}
