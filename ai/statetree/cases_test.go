package statetree_test

import (
	"testing"

	"github.com/btarena/arena/internal/scenariotest"
)

// Each case shows one rule of docs/brains.md, beside the trace that it must give.
func TestCases(t *testing.T) { scenariotest.Cases(t, "testdata") }
