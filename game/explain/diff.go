package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/scenario"
)

// Side is one of two runs to compare. Start is called twice, and must give the same run.
type Side struct {
	Name  string
	Start func() (*scenario.Run, error)
}

// firstDifference returns what each does where two lists part.
func firstDifference(a, b []act) (says [2]string, differ bool) {
	if slices.Equal(a, b) {
		return says, false
	}
	i := 0
	for i < min(len(a), len(b)) && a[i] == b[i] {
		i++
	}
	for side, list := range [][]act{a, b} {
		says[side] = "does nothing of the kind"
		if i < len(list) {
			says[side] = list[i].String()
		}
	}
	return says, true
}

func body(run *scenario.Run, a ai.Actor) []act {
	p := &run.World.Stage.Pawns[a]
	return []act{
		{"is", "at", ai.ValueOf(p.Pos).String()}, {"is", "at a height of", source.FormatNumber(p.Height(run.World.Now()))},
		{"faces", ai.ValueOf(p.Facing).String(), ""}, {"has", source.FormatNumber(p.Health), "health"}, {"is", p.Color.String(), ""},
	}
}

func sameBody(x, y *watched, a, b ai.Actor) bool {
	p, q := &x.World.Stage.Pawns[a], &y.World.Stage.Pawns[b]
	return p.Pos == q.Pos && p.Facing == q.Facing && p.Health == q.Health && p.Color == q.Color && p.Height(x.World.Now()) == q.Height(y.World.Now())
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
	twins [2]ai.Actor
}

// Diff runs two runs in step, and tells of the first tick and pawn at which they act
// differently, and why. It calls afterTick, and stops if that gives an error.
func Diff(sides [2]Side, afterTick func() error) (string, error) {
	var runs [2]*watched
	err := both(1, func(i int) (err error) {
		runs[i], err = watch(sides[i])
		return err
	})
	if err != nil {
		return "", err
	}
	x, y := runs[0], runs[1]
	twins, report := pair(x, y, sides)
	keys, acts, err := findPartings(runs, twins, afterTick)
	var told [2]testimony
	if err == nil && (keys != nil || acts != nil) {
		err = both(x.World.Crowd.Threads, func(i int) error { return told[i].take(sides[i], i, keys, acts) })
	}
	if err != nil {
		return "", err
	}
	if keys != nil {
		says, _ := firstDifference(told[0].writes, told[1].writes)
		report += fmt.Sprintf("The first key to differ is %s's, on tick %d (%s): in %s it %s, and in %s it %s.\n",
			x.World.Crowd.Name(keys.twins[0]), keys.tick, moment(keys.tick), sides[0].Name, says[0], sides[1].Name, says[1])
	}
	switch {
	case acts == nil && (x.Done() != y.Done() || x.Outcome != y.Outcome):
		return fmt.Sprintf("The runs act alike for %d ticks, and then do not end alike.\n", x.World.Now()) + report, nil
	case acts == nil:
		return fmt.Sprintf("The runs act alike for all %d ticks.\n", x.World.Now()) + report, nil
	}
	name := x.World.Crowd.Name(acts.twins[0])
	says, differ := firstDifference(told[0].acts, told[1].acts)
	if !differ {
		says, _ = firstDifference(body(x.Run, acts.twins[0]), body(y.Run, acts.twins[1]))
	}
	for i, side := range sides {
		report += fmt.Sprintf("\nIn %s, %s %s:\n%s", side.Name, name, says[i], Indent(told[i].why, "  "))
	}
	return fmt.Sprintf("The runs first act differently on tick %d (%s), in %s.\n", acts.tick, moment(acts.tick), name) + report, nil
}

// findPartings runs until the pawns act differently, and also notes where their keys first differ.
func findPartings(runs [2]*watched, twins [][2]ai.Actor, afterTick func() error) (keys, acts *parting, err error) {
	const pawnsAThread = 100
	for x, y := runs[0], runs[1]; !x.Done() && !y.Done(); {
		tick := x.World.Now()
		err = both(min(x.World.Crowd.Threads, len(twins)/pawnsAThread), func(i int) error { return runs[i].tick() })
		err = cmp.Or(err, afterTick())
		if err != nil {
			return nil, nil, err
		}
		for _, t := range twins {
			if keys == nil && x.sums[t[0]].writes != y.sums[t[1]].writes {
				keys = &parting{tick, t}
			}
			if x.sums[t[0]].acts != y.sums[t[1]].acts {
				return keys, &parting{tick, t}, nil
			}
			if acts == nil && (x.sums[t[0]].blows != y.sums[t[1]].blows || !sameBody(x, y, t[0], t[1])) {
				acts = &parting{tick, t} // unless a later pawn has done this to it
			}
		}
		if acts != nil {
			return keys, acts, nil
		}
	}
	return keys, nil, nil
}

// pair matches pawns by name, and tells of the first that has no match.
func pair(x, y *watched, sides [2]Side) (twins [][2]ai.Actor, report string) {
	if x.SameStage(y.Scenario) {
		for a := range ai.Actor(x.World.Crowd.Len()) {
			twins = append(twins, [2]ai.Actor{a, a})
		}
		return twins, ""
	}
	for side, w := range [][2]*watched{{x, y}, {y, x}} {
		for a := range ai.Actor(w[0].World.Crowd.Len()) {
			name := w[0].World.Crowd.Name(a)
			if twin, ok := w[1].World.Find(name); ok && side == 0 {
				twins = append(twins, [2]ai.Actor{a, twin.Actor})
			} else if !ok && report == "" {
				report = fmt.Sprintf("Only %s has %s; the pawns that both have are compared.\n", sides[side].Name, name)
			}
		}
	}
	return twins, report
}

// Indent puts a margin before each line.
func Indent(text, margin string) string {
	return margin + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\n"+margin) + "\n"
}

func moment(t ai.Tick) string { return ai.Duration(t).String() }
