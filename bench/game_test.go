package main

import (
	"fmt"
	"slices"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/brainfile"
	"github.com/btarena/arena/ai/bt"
)

type entity struct{ Index, Generation uint32 }

func crowdOf(count int) (*ai.Crowd, *ai.Program) {
	const text = "params: {speed: 1}\nblackboard: {HP: float, Target: entity, Name: text, Goal: vec}\ntree: {when: HP > $speed, wait: 1s}"
	brain := must(brainfile.Read("grunt.yaml", text, bt.NewRegistry().Add(ai.TypeOf[entity]("entity"))))
	crowd := ai.NewCrowd(1, nil)
	must(crowd.Add(ai.Spawn{Name: "grunt", Count: count, Program: brain}))
	return crowd, brain
}

// readAndWrite times one write that changes the key, and one read.
func readAndWrite[T any](name string, values [2]T) func(*testing.B) {
	return func(b *testing.B) {
		crowd, brain := crowdOf(1023)
		key := must(ai.KeyOf[T](brain, name))
		b.ReportAllocs()
		a := ai.Actor(0)
		for i := 0; b.Loop(); i++ {
			check(key.Set(crowd, a, values[i&1]))
			key.Get(crowd, a)
			a++
			if a == 1023 {
				a = 0
			}
		}
	}
}

func BenchmarkHandle(b *testing.B) {
	b.Run("float64", readAndWrite("HP", [2]float64{1, 2}))
	b.Run("float32", readAndWrite("HP", [2]float32{1, 2}))
	b.Run("vec", readAndWrite("Goal", [2]gmath.Vec{{X: 1}, {X: 2}}))
	b.Run("entity", readAndWrite("Target", [2]entity{{1, 1}, {2, 1}}))
	b.Run("text", readAndWrite("Name", [2]string{"a", "b"}))
}

func BenchmarkSetParam(b *testing.B) {
	for _, count := range []int{10, 1000, 100_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			crowd, _ := crowdOf(count)
			for i := 0; b.Loop(); i++ {
				check(crowd.SetParam(ai.Actor(i%10), "speed", ai.ValueOf(i)))
			}
		})
	}
}

func BenchmarkRemoveAndAdd(b *testing.B) {
	for _, count := range []int{10, 1000, 100_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			crowd, brain := crowdOf(count)
			actors := slices.Collect(crowd.Actors())
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				a := &actors[i*7%count]
				check(crowd.Remove(*a))
				*a = must(crowd.Add(ai.Spawn{Name: "grunt", Program: brain}))
			}
		})
	}
}
