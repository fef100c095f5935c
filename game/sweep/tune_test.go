package sweep_test

import (
	"fmt"
	"math"
	"regexp"
	"strings"
	"testing"

	"github.com/btarena/arena/game/sweep"
	"github.com/btarena/arena/internal/scenariotest"
)

// tuning has the parameters p0, p1 and so on, each from 0 to 100, and rolls R and S from 0 to 1
// if the metrics name them. The metrics are m, n and so on; "first: " makes one that may have no value.
func tuning(t testing.TB, salt, params int, metrics []string, goals ...string) *sweep.Tuning {
	t.Helper()
	text := "duration: 1t\nmetrics:\n"
	for i, metric := range metrics {
		kind := "final"
		if test, ok := strings.CutPrefix(metric, "first: "); ok {
			kind = "first"
			metric = test
		}
		text += fmt.Sprintf("  %c: {%s: %q}\n", 'm'+i, kind, regexp.MustCompile(`\b[RS]\b`).ReplaceAllString(metric, fmt.Sprintf("a%d.$0", salt)))
	}
	if strings.Contains(text, fmt.Sprintf("a%d.", salt)) { // the name decides the rolls
		text += fmt.Sprintf("pawns: [{name: a%d, at: [99, 99], brain: die}]\n", salt) +
			"brains: {die: {blackboard: {R: float, S: float}, tree: {set: {R: random(), S: random()}}}}\n"
	}
	tuning := &sweep.Tuning{}
	text += "params:\n"
	for i := range params {
		text += fmt.Sprintf("  p%d: 1\n", i)
		tuning.Ranges = append(tuning.Ranges, sweep.Range{Name: fmt.Sprint("p", i), Max: 100})
	}
	tuning.Scenario = read(t, text)
	for _, spec := range goals {
		goal, err := sweep.ParseGoal(spec)
		scenariotest.Must(t, err)
		tuning.Goals = append(tuning.Goals, goal)
	}
	return tuning
}

func answerOf(t testing.TB, tuning *sweep.Tuning) *sweep.Answer {
	t.Helper()
	answer, err := tuning.Run(t.Context())
	scenariotest.Must(t, err)
	return answer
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
		{"noisy", "$p0 + R * 20", "m=65", []float64{55}},
		{"a rate", "R * 20 + 50 < $p0", "m=60%", []float64{62}},
		{"a peak", "0 - abs($p0 - 31.4) - abs($p1 - 77.7)", "m=max", []float64{31.4, 77.7}},
		{"a noisy valley", "abs($p0 - 42) + R * 5", "m=min", []float64{42}},
		{"ten parameters", strings.Join(bowl, " + "), "m=min", bottom},
	} {
		t.Run(c.name, func(t *testing.T) {
			answer := answerOf(t, tuning(t, 0, len(c.want), []string{c.metric}, c.goal))
			for i, want := range c.want {
				if !answer.Met || math.Abs(answer.Best.Values[i]-want) > want/100 {
					t.Fatalf("want %v, got:\n%s", c.want, answer)
				}
			}
		})
	}
}

func TestAGoalOutOfReachGivesTheNearestOnEachSide(t *testing.T) {
	answer := answerOf(t, tuning(t, 0, 1, []string{"$p0 < 40 ? 1 : 9"}, "m=5"))
	v := answer.Verdicts[0]
	if answer.Met || v.Of(*v.Below).Mean() != 1 || v.Of(*v.Above).Mean() != 9 ||
		math.Abs(v.Below.Values[0]-40) > 0.4 || math.Abs(v.Above.Values[0]-40) > 0.4 {
		t.Errorf("got:\n%s", answer)
	}
}

func TestAConflictNamesOnlyItsOwnGoalsAndGivesEachTradeOff(t *testing.T) {
	answer := answerOf(t, tuning(t, 0, 2, []string{"$p0", "100 - $p0", "$p1"}, "m=70..", "o=5", "n=60.."))
	if answer.Met || len(answer.Conflict) != 2 {
		t.Fatalf("got:\n%s", answer)
	}
	for i, want := range []float64{40, 70} {
		if trade := answer.Conflict[i]; trade.GivesUp.Metric != "mn"[i:i+1] || math.Abs(trade.Values[0]-want) > 0.1 {
			t.Errorf("want p0=%v for giving up goal %d, got:\n%s", want, i, answer)
		}
	}
}

func TestGoalsThatCannotBeRead(t *testing.T) {
	for spec, want := range map[string]string{
		"m": "a goal is", "m=..": "a goal is", "m=1,5": "a goal is", "m=1...2": "a goal is", "m>=3": "a goal is", "m=1-2": "a goal is",
		"m=55..65%": "after both", "m=3..2": "reversed",
	} {
		if _, err := sweep.ParseGoal(spec); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", spec, err, want)
		}
	}
}
