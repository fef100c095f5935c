package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/pawn"
)

// Side is one of two runs to compare. Start is called twice, and must give the same run.
type Side struct {
	Name  string
	Start func() (*scenario.Run, error)
}

// watched is a run, and what its pawns did on the latest tick.
type watched struct {
	*scenario.Run
	acts, writes [][]act // by actor
	fault        error
}

// act is a record, as far as two runs of different files can agree on it.
type act struct {
	kind          ai.RecordKind
	subject, text string
}

func (x act) String() string {
	verb := map[ai.RecordKind]string{ai.StartRecord: "starts", ai.EndRecord: "ends", ai.EnterRecord: "enters", ai.ExitRecord: "leaves",
		ai.SetRecord: "sets", ai.LogRecord: "logs", ai.SendRecord: "sends", pawn.Recolored: "turns", pawn.Jumped: "jumps", pawn.Said: "says",
		pawn.Hit: "is hit by", pawn.Died: "dies", pawn.Noise: "makes a noise of", pawn.Healed: "heals by", pawn.Sounded: "plays", pawn.Despawned: "despawns"}[x.kind]
	return strings.Join(strings.Fields(cmp.Or(verb, string(x.kind))+" "+x.subject+" "+x.text), " ")
}

func watch(side Side) (*watched, error) {
	run, err := side.Start()
	if err != nil {
		return nil, err
	}
	count := run.World.Crowd.Len()
	w := &watched{Run: run, acts: make([][]act, count), writes: make([][]act, count)}
	names := map[*ai.Part]string{}
	run.World.Trace(func(r *ai.Record) {
		x := act{kind: r.Kind, subject: r.Text}
		if r.Part != nil && names[r.Part] == "" {
			names[r.Part] = called(r.Part)
		}
		switch r.Kind {
		case ai.BlockedRecord, ai.CauseRecord, ai.TransitionRecord, ai.TestRecord:
			return
		case ai.SetRecord:
			x.text = "to " + r.Value.String()
			w.writes[r.Actor] = append(w.writes[r.Actor], x)
			return
		case ai.StartRecord, ai.EndRecord, ai.EnterRecord, ai.ExitRecord:
			if r.Part.Name == "" && (nodesUnder(r.Part) != nil || r.Part.Type == "check") {
				return // how a tree is arranged is not something that it does
			}
			if x.subject = names[r.Part]; r.Kind == ai.EndRecord {
				x.text = "(" + r.Result.String() + ")"
			}
		default:
			x.text = r.Value.String()
		}
		w.acts[r.Actor] = append(w.acts[r.Actor], x)
	})
	return w, nil
}

func (w *watched) tick() {
	for a := range w.acts {
		w.acts[a], w.writes[a] = w.acts[a][:0], w.writes[a][:0]
	}
	w.fault = w.Tick()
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
		if says[side] = "does not"; i < len(list) {
			says[side] = list[i].String()
		}
	}
	return says, true
}

func body(run *scenario.Run, a ai.Actor) []act {
	p := &run.World.Stage.Pawns[a]
	return []act{
		{"is", "at", ai.ValueOf(p.Pos).String()}, {"is", "at a height of", ai.FormatNumber(p.Height(run.World.Now()))},
		{"faces", ai.ValueOf(p.Facing).String(), ""}, {"has", ai.FormatNumber(p.Health), "health"}, {"is", p.Color.String(), ""},
	}
}

func sameBody(x, y *watched, a, b ai.Actor) bool {
	p, q := &x.World.Stage.Pawns[a], &y.World.Stage.Pawns[b]
	return p.Pos == q.Pos && p.Facing == q.Facing && p.Health == q.Health && p.Color == q.Color && p.Height(x.World.Now()) == q.Height(y.World.Now())
}

// Diff runs two runs in step, and tells of the first tick and pawn at which they act
// differently, and why. It calls afterTick, and stops if that gives an error.
func Diff(sides [2]Side, afterTick func() error) (string, error) {
	x, err := watch(sides[0])
	if err != nil {
		return "", err
	}
	y, err := watch(sides[1])
	if err != nil {
		return "", err
	}
	twins, report := pair(x, y, sides)
	noted := false
	for !x.Done() && !y.Done() {
		tick := x.World.Now()
		x.tick()
		y.tick()
		if err := cmp.Or(x.fault, y.fault, afterTick()); err != nil {
			return "", err
		}
		for _, t := range twins {
			name := x.World.Crowd.Name
			if says, differ := firstDifference(x.writes[t[0]], y.writes[t[1]]); differ && !noted {
				noted = true
				report += fmt.Sprintf("The first key to differ is %s's, on tick %d (%s): in %s it %s, and in %s it %s.\n",
					name(t[0]), tick, moment(tick), sides[0].Name, says[0], sides[1].Name, says[1])
			}
			says, differ := firstDifference(x.acts[t[0]], y.acts[t[1]])
			if !differ && !sameBody(x, y, t[0], t[1]) {
				says, differ = firstDifference(body(x.Run, t[0]), body(y.Run, t[1]))
			}
			if differ {
				head := fmt.Sprintf("The runs first act differently on tick %d (%s), in %s.\n", tick, moment(tick), name(t[0]))
				why, err := explainBoth(sides, t, tick, name(t[0]), says)
				return head + report + why, err
			}
		}
	}
	head := fmt.Sprintf("The runs act alike for all %d ticks.\n", x.World.Now())
	if x.Done() != y.Done() || x.Outcome != y.Outcome {
		head = fmt.Sprintf("The runs act alike for %d ticks, and then do not end alike.\n", x.World.Now())
	}
	return head + report, nil
}

// pair matches pawns by name, and tells of the first that has no match.
func pair(x, y *watched, sides [2]Side) (twins [][2]ai.Actor, report string) {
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

func explainBoth(sides [2]Side, twins [2]ai.Actor, tick ai.Tick, name string, says [2]string) (text string, err error) {
	for i, side := range sides {
		run, err := side.Start()
		if err != nil {
			return "", err
		}
		why, err := Why(run, twins[i], tick)
		if err != nil {
			return "", err
		}
		text += fmt.Sprintf("\nIn %s, %s %s:\n%s", side.Name, name, says[i], Indent(why, "  "))
	}
	return text, nil
}

// Indent puts a margin before each line.
func Indent(text, margin string) string {
	return margin + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\n"+margin) + "\n"
}
