package gametest

import (
	"runtime"

	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/explain"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/explore"
)

// Search is the options of [Sim.Explore]. The zero value is fine.
type Search struct {
	// Budget is the ticks to simulate; under a minute's worth unless it is given.
	Budget int64
	// Goal is an expression that some play must make true.
	Goal string
	// Ignore lists kinds of finding to leave out, such as "flicker".
	Ignore []string
	// Out is a folder to write each finding in, as a test. Without it, the test's log has them.
	Out string
}

// Explore plays the game from its start, as the command explore does. It fails the test for each fault, and if the goal is not reached.
func (s *Sim) Explore(search Search) {
	s.t.Helper()
	began, start := s.run.(sim.Steered).Began()
	game, err := began.(explore.Explorable).Explorer()
	s.must(err)
	if game.About().Foreign {
		s.must(explain.CheckDeterminism(s.t.Context(), game, start))
	}
	options := explore.Options{Budget: search.Budget, Threads: runtime.GOMAXPROCS(0)}
	if search.Goal != "" {
		options.Goal = source.Code{Value: search.Goal, Pos: source.Pos{File: "Goal"}}
	} else {
		options.Ignore = []explore.Kind{explore.Goal}
	}
	for _, word := range search.Ignore {
		kind, err := explore.KindNamed(word)
		s.must(err)
		options.Ignore = append(options.Ignore, kind)
	}
	result, err := explore.Search(s.t.Context(), game, options)
	s.must(err)
	if search.Out != "" {
		_, err = explore.Write(game, search.Out, result.Findings)
		s.must(err)
	}
	for _, f := range result.Findings[:result.Faults()] {
		text, err := game.Test("finding.yaml", f)
		s.must(err)
		s.t.Errorf("%s: %s\n%s\nThis test shows it:\n%s", f.Kind, f.Text, f.Why, text)
	}
	if search.Goal != "" && len(result.Findings) == result.Faults() {
		s.t.Errorf("no play reached %s in %d ticks", search.Goal, result.Ticks)
	}
}
