package main

import (
	"fmt"
	"testing"

	"github.com/btarena/arena/controller"
	"github.com/btarena/arena/game/scenario"
)

func load(t testing.TB, s shape, size int) *scenario.Scenario {
	loaded, err := scenario.Read(s.name+".yaml", s.write(size), scenario.Options{Registry: controller.NewRegistry().Add(ownTask)})
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}

func finish(t testing.TB, s *scenario.Scenario, set func(*scenario.Run)) *scenario.Run {
	run, err := s.Start(1)
	if err == nil {
		set(run)
		err = run.Finish()
	}
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func TestNeitherSleepNorThreadsChangeAnyShape(t *testing.T) {
	for _, s := range shapes {
		loaded := load(t, s, max(s.sizes[0], 1500))
		awake := finish(t, loaded, func(run *scenario.Run) { run.World.Crowd.NeverSleep = true })
		if threaded := finish(t, loaded, func(run *scenario.Run) { run.World.Crowd.Threads = 4 }); threaded.World.Hash() != awake.World.Hash() {
			t.Errorf("%s differs", s.name)
		}
	}
}

// BenchmarkShapes is the commands' work through the Go API: spawning and running, with no loading.
func BenchmarkShapes(b *testing.B) {
	for _, s := range shapes {
		for _, size := range s.sizes {
			b.Run(fmt.Sprint(s.name, "/", size), func(b *testing.B) {
				loaded := load(b, s, size)
				for b.ReportAllocs(); b.Loop(); {
					finish(b, loaded, func(*scenario.Run) {})
				}
			})
		}
	}
}
