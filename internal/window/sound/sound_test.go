package sound_test

import (
	"math"
	"slices"
	"testing"

	"github.com/btarena/arena/internal/window/sound"
)

func TestSoundsAreAudibleAndBeginAndEndWithoutAClick(t *testing.T) {
	for _, name := range []string{"alert", "alarm", "hit", "jump", "loot", "shot", "shout", "step", "anything else"} {
		samples := sound.Samples(name)
		if peak := slices.Max(samples); peak < 0.05 || peak > 0.5 || samples[0] != 0 || math.Abs(float64(samples[len(samples)-1])) > 1e-4 {
			t.Errorf("%s peaks at %v, and goes from %v to %v", name, peak, samples[0], samples[len(samples)-1])
		}
	}
}
