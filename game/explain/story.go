// Package explain tells of whole runs of any game: a short story of one, why an agent is doing what
// it is, and where two part. It also writes the reference of nodes.
package explain

import (
	"fmt"
	"io"
	"math"
	"strings"
	"text/tabwriter"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/game/sim"
)

// How much of a run a story tells.
const (
	storyPawns = 8
	storyLines = 40
)

// Story is a short account of what the first few pawns did.
type Story struct {
	run     sim.Run
	name    string
	seed    uint64
	verbs   map[ai.RecordKind]sim.Verb
	lines   []*storyLine
	cast    map[inspect.Identity]*character
	dropped int
}

type character struct {
	latest  *storyLine
	started map[*outline.Part]ai.Tick
}

type storyLine struct {
	who         string
	first, last ai.Tick
	times       int
	text        string
}

// NewStory returns the story of a run of a name and a seed. Its Note method is a sink for a trace of those that it Wants.
func NewStory(run sim.Run, name string, seed uint64) *Story {
	s := &Story{run: run, name: name, seed: seed, verbs: verbsOf(run), cast: map[inspect.Identity]*character{}}
	for _, a := range s.firstActors() {
		s.Wants(inspect.Agent{Crowd: run.Crowd(), Actor: a}.Identity())
	}
	return s
}

// Wants reports whether the story follows an agent, as it does the first few that it is asked about.
func (s *Story) Wants(who inspect.Identity) bool {
	if s.cast[who] == nil && len(s.cast) < storyPawns {
		s.cast[who] = &character{started: map[*outline.Part]ai.Tick{}}
	}
	return s.cast[who] != nil
}

func (s *Story) firstActors() (actors []ai.Actor) {
	for a := range s.run.Crowd().Actors() {
		if len(actors) == storyPawns {
			break
		}
		actors = append(actors, a)
	}
	return actors
}

// Note takes in one record.
func (s *Story) Note(r *ai.Record) {
	agent := inspect.Agent{Crowd: s.run.Crowd(), Actor: r.Actor}
	if !s.Wants(agent.Identity()) {
		return
	}
	who := s.cast[agent.Identity()]
	text := s.phrase(r, who)
	switch latest := who.latest; {
	case text == "":
	case latest != nil && latest.text == text:
		latest.last = r.Tick
		latest.times++
	case len(s.lines) >= storyLines && (!s.verbs[r.Kind].Vital || len(s.lines) >= 2*storyLines):
		who.latest = nil
		s.dropped++
	default:
		who.latest = &storyLine{agent.Label(), r.Tick, r.Tick, 1, text}
		s.lines = append(s.lines, who.latest)
	}
}

func (s *Story) phrase(r *ai.Record, who *character) string {
	switch r.Kind {
	case ai.StartRecord:
		if r.Part.Name == "" && r.Part.Doing == "" {
			return ""
		}
		before, again := who.started[r.Part]
		who.started[r.Part] = r.Tick
		if again && r.Tick-before <= 1 {
			return "" // a node that starts on every tick is told of once
		}
		if r.Part.Name == "" {
			return r.Part.Doing
		}
		return "starts " + r.Part.Name
	case ai.EnterRecord:
		for _, child := range r.Part.Children {
			if child.Kind == outline.StatePart || child.Kind == outline.MachinePart {
				return "" // the leaf's path will say it
			}
		}
		return "enters " + r.Part.Title()
	case ai.LogRecord:
		return fmt.Sprintf("logs %q", r.Text)
	case ai.SendRecord:
		return "sends " + r.Text
	}
	switch verb := s.verbs[r.Kind]; {
	case !verb.Told:
		return ""
	case verb.Quoted:
		return fmt.Sprintf("%s %q", verb.Words, r.Text)
	default:
		return strings.TrimSpace(verb.Words + " " + r.Text)
	}
}

// Write writes the story, and then a summary of the world as it is now.
func (s *Story) Write(w io.Writer) error {
	run, crowd := s.run, s.run.Crowd()
	metrics, err := run.Metrics()
	if err != nil {
		return err
	}
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	row := func(format string, args ...any) { _, _ = fmt.Fprintf(table, format+"\n", args...) } // to a Builder, which cannot fail
	for _, line := range s.lines {
		repeats := ""
		if line.times > 1 {
			repeats = fmt.Sprintf(" (%d times, the last at %.2f s)", line.times, line.last.Seconds())
		}
		row("%7.2f s\t%s\t%s%s", line.first.Seconds(), line.who, line.text, repeats)
	}
	if s.dropped > 0 {
		row("    ... and %d more; --trace has everything", s.dropped)
	}
	if len(s.lines) > 0 {
		row("")
	}
	row("%s: %d ticks (%s)%s, seed %d, hash %s", s.name, run.Now(), ai.Duration(run.Now()), s.values(), s.seed, sim.HashOf(run))
	for _, a := range s.firstActors() {
		row("  %s\t%s", inspect.Agent{Crowd: crowd, Actor: a}.Label(), s.describe(a))
	}
	if more := crowd.Len() - storyPawns; more > 0 {
		row("  ... and %d more pawns; --json has them all", more)
	}
	if metrics != nil {
		row("metrics:")
	}
	for _, m := range metrics {
		value := ai.ValueOf(m.Value).Brief()
		if math.IsNaN(m.Value) {
			value = "none"
		}
		row("  %s\t%s", m.Name, value)
	}
	_ = table.Flush()
	_, err = io.WriteString(w, text.String())
	return err
}

// values names those that are true, and gives those that are not tests.
func (s *Story) values() (text string) {
	for _, v := range s.run.Values() {
		if v.Value.Kind != ai.Bool {
			text += ", " + v.Name + " " + v.Value.Brief()
		} else if v.Value.Bool() {
			text += ", " + v.Name
		}
	}
	return text
}

func (s *Story) describe(a ai.Actor) string {
	const mostKeys = 6
	var facts, after []string
	if narrator, ok := s.run.(sim.Narrator); ok {
		facts, after = narrator.Describe(a)
	}
	if state := s.run.Crowd().State(a); state != "" {
		facts = append(facts, "in "+state)
	}
	facts = append(facts, after...)
	board := s.run.Crowd().Blackboard(a)
	for _, key := range board.Keys()[:min(len(board.Keys()), mostKeys)] {
		facts = append(facts, key.Name+" "+board.Value(key).Brief())
	}
	return strings.Join(facts, ", ")
}
