package scenariotest

import (
	"fmt"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/bt"
)

// Play runs a brain in a crowd of one for some ticks, and prints each line that it logs after its tick.
// It is for examples, and so prints an error too.
func Play(def *ai.Definition, ticks int) {
	err := play(def, ticks)
	if err != nil {
		fmt.Println(err)
	}
}

func play(def *ai.Definition, ticks int) error {
	brain, err := ai.Compile(def, bt.NewRegistry())
	if err != nil {
		return err
	}
	crowd := ai.NewCrowd(1, nil)
	crowd.Trace(func(r *ai.Record) {
		if r.Kind == ai.LogRecord {
			fmt.Println(r.Tick, r.Text)
		}
	})
	_, err = crowd.Add(ai.Spawn{Name: def.Name, Program: brain})
	for i := 0; i < ticks && err == nil; i++ {
		err = crowd.Tick()
	}
	return err
}
