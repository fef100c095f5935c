package sweep_test

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
)

var rounds = flag.Int("rounds", 1, "how many sets of tuning problems to generate")

// problem is a tuning, and a test of an answer by the true means. It has no test if no values meet its goals.
type problem struct {
	name    string
	params  int
	metrics []string
	goals   []string
	isRight func(p []float64) bool
}

// problems returns one of each kind, with its answer at x, and at y if it has two.
func problems(x, y float64) []problem {
	f := fmt.Sprintf
	within := func(got, want, by float64) bool { return math.Abs(got-want) <= by }
	one := func(name, metric, goal string, isRight func(p float64) bool) problem {
		if isRight == nil {
			return problem{name, 1, []string{metric}, []string{goal}, nil}
		}
		return problem{name, 1, []string{metric}, []string{goal}, func(p []float64) bool { return isRight(p[0]) }}
	}
	at := func(want, by float64) func(float64) bool { return func(p float64) bool { return within(p, want, by) } }
	return []problem{
		one("a rate", "R * 100 < $p0", f("m=%v%%", x), at(x, 2)),
		one("a rare rate", "R * 2000 < $p0", f("m=%v", x/2000), at(x, x/4)),
		one("the most of a rare outcome", f("R * 30 < 1 - abs($p0 - %v) / 20", x), "m=max", at(x, 2)),
		one("the most of a rare outcome, at an end", "R * 100 < $p0 * $p0 / 10000", "m=max", at(100, 3)),
		one("a rare loss that outweighs a sure gain", f("$p0 - (R * 5000 < $p0 ? %v : 0)", 10000), "m=max", at(0, 3)),
		one("a rare jackpot", f("R * 100 < 1 - abs($p0 - %v) / 50 ? 900 : 1", x), "m=max", at(x, 6)),
		one("the edge of a cliff", f("$p0 < %v ? $p0 : 0", x), "m=max", func(p float64) bool { return p < x && p > x-0.5 }),
		one("the edge of a noisy cliff", f("($p0 < %v ? $p0 : 0) + R * 30", x), "m=max", func(p float64) bool { return p < x && p > x-1 }),
		one("a value in the gap of a cliff", f("$p0 < %v ? $p0 : $p0 + 50", x), f("m=%v", x+25), nil),
		one("a rate in the gap of a cliff", f("R < ($p0 < %v ? 0.42 : 0.58)", x), "m=50%", nil),
		one("a rate just out of reach", "R < 0.56 + $p0 / 10000", "m=50%", nil),
		one("a narrow peak beside a broad one", f("max(5 - abs($p0 - %v) / 20, 9 - abs($p0 - %v) * 12)", y, x), "m=max", at(x, 0.05)),
		one("noise that swamps the effect", f("abs($p0 - %v) + ($p0 * 7.3 %% 1 + R) %% 1 * 300", x), "m=min", at(x, 3)),
		one("runs that stop more and more often", f("$p0 + 5 %% (R * 200 < $p0 - %v ? 0 : 1)", x), "m=max", func(p float64) bool { return p <= x && p > x-3 }),
		one("a flat metric", "R < 0.3 and $p0 >= 0", "m=max", nil),
		one("a range of a rate", "R * 100 < $p0", f("m=%v%%..%v%%", x, x+4), at(x+2, 2)),
		{"runs with no value", 1, []string{f("first: R * 200 > $p0 - %v", x), "0 - $p0"}, []string{"m=..1", "n=min"},
			func(p []float64) bool { return p[0] <= x && p[0] > x-3 }},
		{"two values", 2, []string{"$p0 + $p1", "$p0 * 3 - $p1 + 100"}, []string{f("m=%v", x+y), f("n=%v", 3*x-y+100)},
			func(p []float64) bool { return within(p[0], x, 0.5) && within(p[1], y, 0.5) }},
		{"two rates", 2, []string{"R * 200 < $p0 + $p1", "S * 100 < $p1"}, []string{f("m=%v", (x+y)/200), f("n=%v", y/100)},
			func(p []float64) bool { return within(p[0]+p[1], x+y, 5) && within(p[1], y, 2.5) }},
		{"the most within a range of a rate", 1, []string{"R * 100 < $p0", "$p0 + S"}, []string{f("m=%v%%..%v%%", x-10, x), "n=max"},
			func(p []float64) bool { return p[0] <= x && p[0] > x-3 }},
		{"the most at a value", 2, []string{"$p0 + 2 * $p1", "$p0 * $p1"}, []string{f("m=%v", 2*x), "n=max"},
			func(p []float64) bool { return within(p[0]+2*p[1], 2*x, x/50) && p[0]*p[1] > 0.99*x*x/2 }},
		{"the least at a rate", 2, []string{"R * 200 < $p0 + $p1", "$p0 * $p0 + $p1 * $p1"}, []string{f("m=%v", x/100), "n=min"},
			func(p []float64) bool { return within(p[0]+p[1], 2*x, 5) && within(p[0], p[1], x/3) }},
		{"the end of a thin, curved ridge", 2, []string{f("R < ($p0 * $p1 / %v - 1) * 3 + 0.5", 20*x), "$p0 + S * 10"}, []string{"m=45%..55%", "n=max"},
			func(p []float64) bool { return p[0] > 97 && within(p[0]*p[1]/(20*x), 1, 0.05/3) }},
		{"two goals in conflict", 1, []string{"R * 100 < $p0", "$p0"}, []string{f("m=%v%%", x), f("n=%v", x+12)}, nil},
		{"two peaks in two parameters", 2, []string{f("max(5 - abs($p0 - %v) / 20 - abs($p1 - %v) / 20, 9 - abs($p0 - %v) - abs($p1 - %v))", 100-x, 5, x, y)}, []string{"m=max"},
			func(p []float64) bool { return within(p[0], x, 0.2) && within(p[1], y, 0.2) }},
	}
}

func TestTuneIsRightOrSaysThatItIsNot(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var solvable, solved int
	for round := range *rounds {
		x, y := 20+float64(random.IntN(600))/10, 20+float64(random.IntN(600))/10
		for _, p := range problems(x, y) {
			t.Run(fmt.Sprint(p.name, " ", round), func(t *testing.T) {
				answer := answerOf(t, tuning(t, round, p.params, p.metrics, p.goals...))
				switch {
				case answer.Met && (p.isRight == nil || !p.isRight(answer.Best.Values)):
					t.Errorf("a wrong answer to %v for %v, where x is %v and y is %v:\n%s", p.goals, p.metrics, x, y, answer)
				case answer.Met && strings.Contains(answer.String(), "not met"):
					t.Errorf("the answer is met, and says:\n%s", answer)
				case p.isRight != nil && !answer.Met:
					t.Logf("no answer:\n%s", answer)
				}
				if p.isRight != nil {
					solvable++
				}
				if answer.Met {
					solved++
				}
			})
		}
	}
	t.Logf("%d of %d were solved", solved, solvable)
	if solved < solvable*9/10 {
		t.Error("saying that there is no answer is safe, but should be rare where there is one")
	}
}
