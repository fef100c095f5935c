package recording_test

import (
	"bytes"
	"context"
	"fmt"
	"log"

	"github.com/btarena/arena/game/recording"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/pawn"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func ExampleRecorder() {
	hello, err := scenario.Load("hello", scenario.Options{})
	check(err)
	run, err := hello.Start(hello.Seed)
	check(err)
	recorder := recording.NewRecorder(recording.EveryTick)
	run.Hold(sim.Input{Keys: 1 << pawn.KeyD})
	for range 90 {
		check(run.Tick())
		recorder.Note(run)
	}
	var file bytes.Buffer
	check(recorder.Write(&file, run, nil))

	recorded, err := recording.Read(&file, scenario.LoadGame, scenario.Options{})
	check(err)
	again, err := recorded.Begin(recorded.About().Start())
	check(err)
	check(recorded.Replay(context.Background(), again))
	fmt.Println(recorded.About().Duration, sim.HashOf(again) == sim.HashOf(run))
	// Output: 1.5 s true
}
