package explain

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/game/sim"
)

// Side is one of two runs to compare.
type Side struct {
	Name  string
	Game  sim.Game
	Start sim.Start
}

// firstDifference returns what each does where two lists part.
func firstDifference(a, b []string) (says [2]string, differ bool) {
	if slices.Equal(a, b) {
		return says, false
	}
	i := 0
	for i < min(len(a), len(b)) && a[i] == b[i] {
		i++
	}
	for side, list := range [][]string{a, b} {
		says[side] = "does nothing of the kind"
		if i < len(list) {
			says[side] = list[i]
		}
	}
	return says, true
}

func (w *watched) body(a ai.Actor) []string {
	if w.narrator == nil || a == ai.None {
		return nil
	}
	return w.narrator.Body(a)
}

func (w *watched) label(a ai.Actor) string {
	if !w.Crowd().Has(a) {
		return ""
	}
	return host.CrowdOf(w.Crowd()).Label(a)
}

// unseenWorld sums up a world that no narrator tells of.
func (w *watched) unseenWorld() sim.Hash {
	if hasher, ok := w.Run.(sim.Hasher); ok && w.narrator == nil {
		return hasher.HashWorld(0)
	}
	return 0
}

func sameBody(x, y *watched, a, b ai.Actor) bool {
	return x.narrator == nil || y.narrator == nil || a == ai.None || b == ai.None || x.narrator.HashBody(a) == y.narrator.HashBody(b)
}

func endAlike(x, y sim.Run) bool {
	return x.Done() == y.Done() && slices.EqualFunc(x.Values(), y.Values(), func(a, b sim.Value) bool {
		return a.Name == b.Name && a.Value.String() == b.Value.String()
	})
}

// both does something for each side, at once if there are threads for that.
func both(threads int, do func(side int) error) error {
	if threads < 2 {
		return cmp.Or(do(0), do(1))
	}
	second := make(chan error)
	go func() { second <- do(1) }()
	return cmp.Or(do(0), <-second)
}

// parting is a tick on which a pawn of one run differs from its twin in the other.
type parting struct {
	tick  ai.Tick
	twins [2]ai.Actor // None where there is no such pawn
	who   [2]inspect.Identity
}

func part(tick ai.Tick, runs [2]*watched, twins [2]ai.Actor) *parting {
	one, other := runs[0].identity(twins[0]), runs[1].identity(twins[1])
	return &parting{tick, twins, [2]inspect.Identity{cmp.Or(one, other), cmp.Or(other, one)}}
}

// Diff runs two runs in step, and tells of the first tick and pawn at which they act
// differently, and why.
func Diff(ctx context.Context, sides [2]Side, threads int) (string, error) {
	var runs [2]*watched
	for i, side := range sides {
		run, err := watch(side)
		if err != nil {
			return "", err
		}
		runs[i] = run
	}
	x, y := runs[0], runs[1]
	twins, report := pair(x, y, sides)
	keys, acts, err := findPartings(ctx, runs, twins, threads)
	var told [2]testimony
	if err == nil && (keys != nil || acts != nil) {
		err = both(threads, func(i int) error { return told[i].take(ctx, sides[i], i, keys, acts) })
	}
	if err != nil {
		return "", err
	}
	if keys != nil {
		says, _ := firstDifference(told[0].writes, told[1].writes)
		report += fmt.Sprintf("The first key to differ is %s's, on tick %d (%s): in %s it %s, and in %s it %s.\n",
			cmp.Or(told[0].writer, told[1].writer), keys.tick, moment(keys.tick), sides[0].Name, says[0], sides[1].Name, says[1])
	}
	if at := x.worldPartedAt; at != nil && (acts == nil || *at < acts.tick) {
		report += fmt.Sprintf("The worlds first differ on tick %d (%s), in %s.\n", *at, moment(*at), cmp.Or(x.worldPartedIn, "something that no brain shows"))
	}
	switch {
	case acts == nil && !endAlike(x, y):
		return fmt.Sprintf("The runs act alike for %d ticks, and then do not end alike.\n", x.Now()) + report, nil
	case acts == nil:
		return fmt.Sprintf("The runs act alike for all %d ticks.\n", x.Now()) + report, nil
	}
	name := cmp.Or(told[0].doer, told[1].doer, x.label(acts.twins[0]), y.label(acts.twins[1]))
	says, differ := firstDifference(told[0].acts, told[1].acts)
	if !differ {
		says, _ = firstDifference(x.body(acts.twins[0]), y.body(acts.twins[1]))
	}
	for i, side := range sides {
		if acts.twins[i] == ai.None {
			report += fmt.Sprintf("\nIn %s, there is no %s.\n", side.Name, name)
			continue
		}
		report += fmt.Sprintf("\nIn %s, %s %s:\n%s", side.Name, name, says[i], Indent(told[i].why, "  "))
	}
	return fmt.Sprintf("The runs first act differently on tick %d (%s), in %s.\n", acts.tick, moment(acts.tick), name) + report, nil
}

// findPartings runs until the pawns act differently, and also notes where their keys first differ.
func findPartings(ctx context.Context, runs [2]*watched, twins [][2]ai.Actor, threads int) (keys, acts *parting, err error) {
	const pawnsAThread = 100
	for x, y := runs[0], runs[1]; !x.Done() && !y.Done(); {
		tick := x.Now()
		err = both(min(threads, len(twins)/pawnsAThread), func(i int) error { return runs[i].tick() })
		err = cmp.Or(err, ctx.Err())
		if err != nil {
			return nil, nil, err
		}
		if x.worldPartedAt == nil && x.unseenWorld() != y.unseenWorld() {
			x.worldPartedAt = &tick
			x.worldPartedIn = valueThatDiffers(x.Run, y.Run)
		}
		if x.spawns {
			twins = pairAnew(x, y, twins[:0])
		}
		for _, t := range twins {
			one, other := x.deedsOf(t[0]), y.deedsOf(t[1])
			if keys == nil && one.writes != other.writes {
				keys = part(tick, runs, t)
			}
			if one.acts != other.acts {
				return keys, part(tick, runs, t), nil
			}
			if acts == nil && (one.blows != other.blows || !sameBody(x, y, t[0], t[1])) {
				acts = part(tick, runs, t) // unless a later pawn has done this to it
			}
		}
		if acts != nil {
			return keys, acts, nil
		}
	}
	return keys, nil, nil
}

// Indent puts a margin before each line.
func Indent(text, margin string) string {
	return margin + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\n"+margin) + "\n"
}

func moment(t ai.Tick) string { return ai.Duration(t).String() }
