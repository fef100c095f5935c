package bt_test

import (
	"math"
	"testing"

	"github.com/btarena/arena/internal/scenariotest"
)

func TestRandomChoicesGiveTheStatedShares(t *testing.T) {
	const pawns = 10_000
	for name, test := range map[string]struct {
		brain  string
		shares [3]float64 // of K = 0, 1 and 2
	}{
		"probability": {`tree: {sequence: [{decorators: [force_success, {probability: 0.3}], set: {K: 1}}, {wait: forever}]}`, [3]float64{0.7, 0.3, 0}},
		"random": {`tree: {sequence: [{random: [{set: {K: 0}}, {weight: 3, set: {K: 1}}, {weight: 6, set: {K: 2}}]}, {wait: forever}]}`,
			[3]float64{0.1, 0.3, 0.6}},
		"random after a failure": {`tree: {sequence: [{random: [{weight: 50, fail: }, {set: {K: 1}}, {weight: 3, set: {K: 2}}, {weight: 0, succeed: }]}, {wait: forever}]}`,
			[3]float64{0, 0.25, 0.75}},
		"select: random": {`select: random, states: [{name: A, weight: 9, when: K > 5}, {name: B, enter: [{set: {K: 1}}]}, {name: C, weight: 4, enter: [{set: {K: 2}}]}]`,
			[3]float64{0, 0.2, 0.8}},
		"two transitions": {`states: [{name: A, transitions: [{to: B, when: random() < 0.5}, {to: C}]}, {name: B, enter: [{set: {K: 1}}]}, {name: C, enter: [{set: {K: 2}}]}]`,
			[3]float64{0, 0.5, 0.5}},
	} {
		got := scenariotest.Metrics(t, scenariotest.Finished(t, `
duration: 5t
pawns: [{name: g, count: 10000, solid: false, brain: b}]
brains: {b: {blackboard: {K: int}, `+test.brain+`}}
metrics: {"0": {final: "count(g, it.K == 0)"}, "1": {final: "count(g, it.K == 1)"}, "2": {final: "count(g, it.K == 2)"}}`))
		for k, share := range test.shares {
			count := got[string(rune('0'+k))]
			if fourSigma := 4 * math.Sqrt(pawns*share*(1-share)); math.Abs(count-pawns*share) > fourSigma {
				t.Errorf("%s: %v pawns have K = %d, want about %v", name, count, k, pawns*share)
			}
		}
	}
}
