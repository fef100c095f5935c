package scenario_test

import (
	"fmt"
	"log"

	"github.com/btarena/arena/game/scenario"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func ExampleLoad() {
	hello, err := scenario.Load("hello", scenario.Options{Set: []string{"threshold=600"}})
	check(err)
	run, err := hello.Start(hello.Seed)
	check(err)
	check(run.Finish())
	metrics, err := run.Metrics()
	check(err)
	for _, m := range metrics {
		fmt.Println(m.Name, m.Value)
	}
	// Output:
	// first_jump 2
	// jumps 7
}

func ExampleRun_Failures() {
	s, err := scenario.Read("race.yaml", `duration: 1s
pawns: [{name: snail, at: [100, 100], speed: 60, brain: crawl}]
brains: {crawl: {tree: {move_to: [900, 100]}}}
expect: [{finally: position(snail).x > 800}]`, scenario.Options{})
	check(err)
	run, err := s.Start(s.Seed)
	check(err)
	check(run.Finish())
	failures, err := run.Failures()
	check(err)
	fmt.Println(failures[0])
	// Output:
	// race.yaml:4:10: finally: position(snail).x > 800
	//   it was false (seed 1, tick 59, 0.98 s)
	//     position(snail) = [160, 100]
	//     position(snail).x = 160
}
