package value_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/btarena/arena/ai/internal/value"
)

func TestDurationsRoundToTheNearestTickHalvesUp(t *testing.T) {
	for milliseconds := 1; milliseconds < 100_000; milliseconds++ {
		parsed, err := value.Parse(fmt.Sprintf("%d.%03ds", milliseconds/1000, milliseconds%1000))
		if want := value.Duration(max(1, (milliseconds*60+500)/1000)); err != nil || value.Seconds(parsed.Float) != want {
			t.Fatalf("%d ms is %d ticks, want %d (%v)", milliseconds, value.Seconds(parsed.Float), want, err)
		}
	}
}
func TestTimeStopsAtItsEnds(t *testing.T) {
	for seconds, want := range map[float64]value.Duration{-1: 0, 0: 0, 1e-9: 1, 1e12: value.Forever, math.NaN(): 0} {
		if got := value.Seconds(seconds); got != want {
			t.Errorf("%v s is %d ticks, want %d", seconds, got, want)
		}
	}
	if got := value.Tick(5).Add(value.Forever); got != value.Never {
		t.Errorf("forever ends on tick %d", got)
	}
}
