package explore_test

import (
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/btarena/arena/internal/explore"
	"github.com/btarena/arena/internal/scenariotest"
)

// ticksToFind returns the budget if the search has found nothing of the kind that the description begins with.
func ticksToFind(t testing.TB, game explore.Game, kind explore.Kind, options explore.Options) int64 {
	options.Ignore = slices.DeleteFunc(slices.Clone(explore.Kinds), func(k explore.Kind) bool { return k == kind })
	options.First = true
	options.Unshrunk = true
	options.Threads = runtime.GOMAXPROCS(0)
	result, err := explore.Search(t.Context(), game, options)
	scenariotest.Must(t, err)
	if len(result.Findings) == 0 {
		return options.Budget
	}
	return result.Findings[0].FoundAfter
}

// BenchmarkPlanted gives the median ticks to find each bug, over as many searches as -benchtime says, of at most ten million.
// Those in later were written after the search was tuned.
func BenchmarkPlanted(b *testing.B) {
	guides := map[string]explore.Guide{"explore": explore.ByNovelty, "archive": explore.ByPlaces, "random": explore.ByChance}
	for _, file := range scenariotest.Files(b, "testdata/[pl]*/*.yaml") {
		game, kind := planted(b, file)
		for _, name := range []string{"explore", "archive", "random"} {
			b.Run(strings.TrimPrefix(strings.TrimSuffix(filepath.ToSlash(file), ".yaml"), "testdata/")+"/"+name, func(b *testing.B) {
				var ticks []int64
				for b.Loop() {
					ticks = append(ticks, ticksToFind(b, game, kind, explore.Options{Budget: 10_000_000, Dice: uint64(len(ticks)), Guide: guides[name]}))
				}
				slices.Sort(ticks)
				b.ReportMetric(float64(ticks[len(ticks)/2]), "ticks")
			})
		}
	}
}

// BenchmarkHeist gives the ticks to win it, for ten seeds of the search.
func BenchmarkHeist(b *testing.B) {
	game := open(b, "heist")
	for dice := range uint64(10) {
		b.Run(strconv.FormatUint(dice, 10), func(b *testing.B) {
			b.ReportMetric(float64(ticksToFind(b, game, explore.Goal, explore.Options{Budget: 40_000_000, Dice: dice})), "ticks")
		})
	}
}
