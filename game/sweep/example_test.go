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
