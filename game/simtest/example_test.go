package simtest_test

import (
	"fmt"
	"testing"

	"github.com/btarena/arena/game/simtest"
)

// t stands for the *testing.T of a test, which an example does not have.
var t testing.TB = standIn{}

type standIn struct{ testing.TB }

func (standIn) Helper() {}

func ExampleSim_Until() {
	hello := simtest.Load(t, "hello", "threshold=600")
	tick := hello.Until(`color(guard) == "blue"`, "3s")
	fmt.Println(tick, hello.Value("guard.Distance"))
	// Output: 120 600
}

func ExampleSim_Teleport() {
	hello := simtest.Load(t, "hello")
	hello.Teleport("player", 1200, 700)
	hello.Step(1)
	hello.Assert("height(guard) > 0")
	fmt.Println(hello.Value("color(guard)"))
	// Output: blue
}
