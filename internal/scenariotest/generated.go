package scenariotest

import (
	"fmt"

	"pgregory.net/rapid"

	"github.com/btarena/arena/internal/braingen"
)

// GeneratedTicks is how long a generated scenario lasts.
const GeneratedTicks = 100

// Squad is three pawns that run a generated brain.
const Squad = "[{name: bot, count: 3, solid: false, brain: main}]"

// Generated writes a scenario round a generated brain. The timeline comes last, so more entries can follow.
func Generated(brain braingen.Brain, pawns, timeline string) string {
	return fmt.Sprintf("duration: %dt\npawns: %s\nbrains:\n%stimeline:\n%s", GeneratedTicks, pawns, brain.YAML, timeline)
}

// DrawSquad draws a scenario of a [Squad].
func DrawSquad(t *rapid.T) string {
	brain := braingen.Draw(t, rapid.Bool().Draw(t, "social"))
	return Generated(brain, Squad, braingen.Timeline(t, "bot[1]", GeneratedTicks))
}
