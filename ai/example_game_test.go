package ai_test

import (
	"fmt"

	"github.com/btarena/arena/ai"
)

func ExampleKeyOf() {
	brain := load("blackboard: {HP: float}\ntree: {wait: forever}")
	crowd, grunt := spawn(brain)

	hp, err := ai.KeyOf[float32](brain, "HP")
	check(err)
	check(hp.Set(crowd, grunt, 40))
	fmt.Println(hp.Get(crowd, grunt))
	// Output: 40
}

func ExampleCrowd_Remove() {
	brain := load("blackboard: {Foe: pawn}\ntree: {wait: forever}")
	crowd, hunter := spawn(brain)
	prey, err := crowd.Add(ai.Spawn{Name: "prey", Program: brain})
	check(err)
	check(crowd.Blackboard(hunter).Set("Foe", ai.ValueOf(prey)))
	fmt.Println(crowd.Blackboard(hunter).Get("Foe"))

	check(crowd.Remove(prey))
	fmt.Println(crowd.Blackboard(hunter).Get("Foe"))
	fmt.Println(crowd.Remove(prey))
	// Output:
	// prey
	// none
	// Crowd.Remove: there is no such agent: actor 1 has been removed
}

func ExampleMessage() {
	type blow struct{ Damage float32 }
	crowd, victim := spawn(load(`
events: {hit: blow}
blackboard: {HP: {type: float, value: 100}}
tree:
  services: [{event: hit, set: {HP: HP - payload("hit").damage}}]
  wait: forever`, ai.TypeOf[blow]("blow")))

	hit := ai.MessageOf[blow]("hit")
	check(hit.Send(crowd, ai.None, victim, blow{12}))
	check(hit.Send(crowd, ai.None, victim, blow{30}))
	check(crowd.Tick())
	fmt.Println(crowd.Blackboard(victim).Get("HP"))
	// Output: 58
}

func ExampleCrowd_Advance() {
	crowd, bot := spawn(load("states: [{name: Waiting, transitions: [{to: Done, after: 2s}]}, {name: Done}]"))
	frame := -1
	for crowd.State(bot) != "Done" {
		check(crowd.Advance(1.0 / 144))
		frame++
	}
	fmt.Println(frame)
	// Output: 288
}

func ExampleCrowd_Load() {
	const text = "blackboard: {Gold: {type: int, value: 5}, Hat: {type: text, value: red}}\ntree: {wait: 2s}"
	crowd, bot := spawn(load(text))
	var saved ai.Snapshot
	crowd.Save(&saved)

	patched := load("blackboard: {Gold: float}\ntree: {wait: 3s}")
	later := ai.NewCrowd(0, nil)
	lost, err := later.Load(&saved, patched)
	check(err)
	fmt.Println(later.Blackboard(bot).Get("Gold"))
	fmt.Println(lost)
	// Output:
	// 5
	// bot: the key Hat is gone
}
