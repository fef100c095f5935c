package sweep_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/btarena/arena/game/sweep"
)

// problem has the parameters p0, p1 and so on, each from 0 to 100, and a Roll from 0 to 1.
func problem(t *testing.T, params int, metric, goal string) (*sweep.Tuning, *sweep.Answer) {
	t.Helper()
	text := "duration: 1t\npawns: [{name: a, brain: die}]\nbrains: {die: {blackboard: {Roll: float}, tree: {set: {Roll: random()}}}}\n" +
		fmt.Sprintf("metrics: {m: {final: %q}}\nparams:\n", metric)
	tuning := &sweep.Tuning{}
	for i := range params {
		text += fmt.Sprintf("  p%d: 1\n", i)
		tuning.Ranges = append(tuning.Ranges, sweep.Range{Name: fmt.Sprint("p", i), Max: 100})
	}
	var err error
	tuning.Scenario = read(t, text)
	tuning.Goal, err = sweep.ParseGoal(goal)
	must(t, err)
	answer, err := tuning.Run(t.Context())
	must(t, err)
	return tuning, answer
}

func TestTuneLandsWithinOnePercentOfKnownAnswers(t *testing.T) {
	var bowl []string
	var bottom []float64
	for i := range 10 {
		bottom = append(bottom, 13.7+8*float64(i))
		bowl = append(bowl, fmt.Sprintf("%d * ($p%d - %v) * ($p%[2]d - %[3]v)", i+1, i, bottom[i]))
	}
	for _, c := range []struct {
		name, metric, goal string
		want               []float64
	}{
		{"smooth", "$p0 * $p0", "m=1500", []float64{math.Sqrt(1500)}},
		{"steps", "floor($p0 * 2)", "m=147", []float64{73.75}},
		{"noisy", "$p0 + a.Roll * 20", "m=65", []float64{55}},
		{"a rate", "a.Roll * 20 + 50 < $p0", "m=60%", []float64{62}},
		{"a peak", "0 - abs($p0 - 31.4) - abs($p1 - 77.7)", "m=max", []float64{31.4, 77.7}},
		{"a noisy valley", "abs($p0 - 42) + a.Roll * 5", "m=min", []float64{42}},
		{"ten parameters", strings.Join(bowl, " + "), "m=min", bottom},
	} {
		t.Run(c.name, func(t *testing.T) {
			tuning, answer := problem(t, len(c.want), c.metric, c.goal)
			for i, want := range c.want {
				if !answer.Met || math.Abs(answer.Best.Values[i]-want) > want/100 {
					t.Fatalf("got %v (met: %v), want %v", tuning.Set(answer.Best), answer.Met, c.want)
				}
			}
		})
	}
}

func TestAGoalOutOfReachGivesTheNearestOnEachSide(t *testing.T) {
	_, answer := problem(t, 1, "$p0 < 40 ? 1 : 9", "m=5")
	if answer.Met || answer.Of(*answer.Below).Mean() != 1 || answer.Of(*answer.Above).Mean() != 9 ||
		math.Abs(answer.Below.Values[0]-40) > 0.4 || math.Abs(answer.Above.Values[0]-40) > 0.4 {
		t.Errorf("got %+v, between %v and %v", answer, answer.Below.Values, answer.Above.Values)
	}
}
