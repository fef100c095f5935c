package host_test

import (
	"testing"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/bt"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/internal/scenariotest"
)

func TestAProgramIsTheSameFromBothSides(t *testing.T) {
	program, err := ai.Compile(ai.Define("idle", bt.Wait("1s")), bt.NewRegistry())
	scenariotest.Must(t, err)
	if host.Public(host.ProgramOf(program)) != program || host.ProgramOf(nil) != nil {
		t.Error("a program does not come back as it went in")
	}
}

func TestAHostCanGiveExpressionsNamesOfItsOwn(t *testing.T) {
	compiler := host.NewCompiler(bt.NewRegistry(), &source.Report{})
	scope := compiler.Observing(false)
	rain := host.Scratch[float64](scope, "rain")
	scope.Define("rain", host.FloatTerm(func(c *host.Context) float64 { return *rain.Of(c) }))
	scope.Define("night", host.BoolTerm(func(c *host.Context) bool { return c.Now() >= 60 }))
	wet := host.Bind[float64](scope, source.Code{Value: "night ? rain * 2 : rain"}, "wetness", 0, 100)
	scenariotest.Must(t, compiler.Err())

	observer, err := host.CrowdOf(ai.NewCrowd(1, nil)).Observe(scope.Program())
	scenariotest.Must(t, err)
	for now, want := range map[ai.Tick]float64{59: 3, 60: 6} {
		c := observer.At(now, ai.None)
		*rain.Of(c) = 3
		if got := wet.Get(c); got != want {
			t.Errorf("on tick %d it is %v, want %v", now, got, want)
		}
	}
}

func TestBindRefusesANumberOutOfRange(t *testing.T) {
	compiler := host.NewCompiler(bt.NewRegistry(), &source.Report{})
	host.Bind[float64](compiler.Observing(false), source.Code{Value: "101"}, "wetness", 0, 100)
	scenariotest.ErrorHas(t, compiler.Err(), "wetness")
}
