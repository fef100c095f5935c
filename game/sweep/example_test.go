package sweep_test

import (
	"context"
	"fmt"
	"log"

	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/game/sweep"
)

func ExampleSweep() {
	hello, err := scenario.Load("hello", scenario.Options{})
	if err != nil {
		log.Fatal(err)
	}
	s := &sweep.Sweep{Scenario: hello, Axes: []sweep.Axis{{Name: "threshold", Values: []string{"300", "600"}}}, FirstSeed: 1, Seeds: 1}
	summary := sweep.NewSummary(s.Columns())
	err = s.Run(context.Background(), 0, func(rows []sweep.Row) error {
		summary.Add(rows)
		return nil
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(summary)
	// Output:
	// threshold   runs   first_jump   jumps   passed
	// 300         1      2.5          7       100%
	// 600         1      2            7       100%
}

func ExampleTuning() {
	hello, err := scenario.Load("hello", scenario.Options{})
	if err != nil {
		log.Fatal(err)
	}
	tuning := &sweep.Tuning{
		Scenario: hello,
		Ranges:   []sweep.Range{{Name: "threshold", Min: 300, Max: 900, Step: 100}},
		Goals:    []sweep.Goal{{Metric: "first_jump", Low: 1.95, High: 2.05}},
	}
	answer, err := tuning.Run(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(answer.Met, tuning.Set(answer.Best))
	// Output: true [threshold=600]
}
