package workbench_test

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/game/workbench"
	"github.com/btarena/arena/internal/braingen"
	"github.com/btarena/arena/internal/scenariotest"
	"github.com/btarena/arena/internal/yamltext"
)

// project writes a scenario for editing, and returns its path and a pawn.
func project(t *rapid.T, folder string) (path, pawn string) {
	name, pawn, _ := strings.Cut(rapid.SampledFrom([]string{"hello guard", "patrol west", "statetree goblin", "fsm player", "random bot"}).Draw(t, "scenario"), " ")
	files := map[string][]byte{}
	if name == "random" {
		files["random.yaml"] = []byte("pawns: [{name: bot, brain: main}]\nbrains:\n" + braingen.Draw(t, false).YAML)
	} else {
		var err error
		files, err = scenario.Starter(name, open(t, name, pawn).Scenario().Options().Registry)
		scenariotest.Must(t, err)
	}
	newline := rapid.SampledFrom([]string{"\n", "\r\n"}).Draw(t, "newline")
	for file, text := range files {
		unchecked, _, _ := strings.Cut(string(text), "\nexpect:") // they name nodes, which then cannot go
		scenariotest.Must(t, os.MkdirAll(filepath.Dir(filepath.Join(folder, file)), 0o777))
		write(t, filepath.Join(folder, file), strings.ReplaceAll(unchecked+"\n", "\n", newline))
	}
	return filepath.Join(folder, name+".yaml"), pawn
}

// outline writes a brain down, for telling whether an edit did what it should.
func drawn(p *outline.Part, without *outline.Part) (lines []string) {
	if p == without {
		return nil
	}
	for _, child := range p.Children {
		lines = append(lines, drawn(child, without)...)
	}
	return append(lines, fmt.Sprint(p.Kind, p.Name, p.Type))
}

var typed = []string{"", "1", "0.5s", "true", "red", "[100, 200]", "player", "time > 1 ? 2 : 3", "min(1, 2) > 0", "이름", "a, b # c", "K: float", "Distance: 4"}

// edit makes a random edit, and returns the parts whose lines it may change.
func edit(t *rapid.T, w *workbench.Workbench) (touched []*outline.Part, removes bool, err error) {
	parts := w.Brain().Outline().Parts
	p := rapid.SampledFrom(parts[1:]).Draw(t, "part")
	var result *outline.Part
	switch rapid.IntRange(0, 3).Draw(t, "edit") {
	case 0:
		side := workbench.Side(rapid.IntRange(0, 2).Draw(t, "side"))
		places := slices.DeleteFunc(slices.Clone(parts), func(to *outline.Part) bool { return !workbench.CanMove(p, to, side) })
		if len(places) == 0 {
			return nil, false, errors.New("it can go nowhere")
		}
		to := rapid.SampledFrom(places).Draw(t, "to")
		result, err = w.Move(p, to, side)
		if err == nil && !slices.Equal(drawn(result, nil), drawn(p, nil)) && len(parts) == len(w.Brain().Outline().Parts) {
			t.Fatalf("%s was moved, and has become %s", p.Title(), result.Title())
		}
		return []*outline.Part{p, to}, false, err
	case 1:
		_, err = w.Delete(p)
		if err == nil && len(w.Brain().Outline().Parts) > len(drawn(parts[0], p)) {
			t.Fatalf("%s is still there", p.Title())
		}
		return []*outline.Part{p}, true, err
	case 2:
		additions := w.Additions(p)
		if len(additions) == 0 {
			return nil, false, errors.New("nothing can be added")
		}
		a := rapid.SampledFrom(additions).Draw(t, "addition")
		values := rapid.SliceOfN(rapid.SampledFrom(typed), len(a.Needs), len(a.Needs)).Draw(t, "values")
		if a.Name == "transition" {
			values[0] = rapid.SampledFrom(workbench.Targets(p)).Draw(t, "to")
		}
		result, err = w.Add(p, a, values...)
		if err == nil && a.Role != "decorator" && a.Name != "transition" && result.Type != a.Name {
			t.Fatalf("adding %s gave %s", a.Name, result.Label())
		}
		return []*outline.Part{p}, false, err
	}
	form, err := w.Form(p)
	scenariotest.Must(t, err)
	if form == nil {
		return nil, false, errors.New("it has nothing to fill in")
	}
	i := rapid.IntRange(0, len(form)-1).Draw(t, "field")
	text := rapid.SampledFrom(append(slices.Clone(form[i].Options), typed...)).Draw(t, "text")
	if form[i].Label == "type" && !slices.Contains(form[i].Options, text) {
		text = "race"
	}
	result, err = w.Fill(p, i, text)
	if err == nil && !form[i].Removable && !strings.HasPrefix(form[i].Label, "+") && text != "" {
		if after, _ := w.Form(result); result.Pos.Line == p.Pos.Line && after[i].Value != text {
			t.Fatalf("%s is %q, want %q", form[i].Label, after[i].Value, text)
		}
	}
	touched = []*outline.Part{p}
	for _, other := range parts {
		if other.Target != nil && p.Kind == outline.StatePart {
			touched = append(touched, other)
		}
	}
	return touched, text == "", err
}

// mayChange reports whether a line is one of a part's, or the key just above them.
func mayChange(brain *ai.Program, p *outline.Part, file string, line int) bool {
	inside := func(other *outline.Part) bool {
		for ; other != nil && other != p; other = other.Parent {
		}
		return other == p
	}
	last := p.Pos.Line
	for _, other := range brain.Outline().Parts {
		if inside(other) && other.Pos.File == file {
			last = max(last, other.Pos.Line)
		}
	}
	nextPart := slices.ContainsFunc(brain.Outline().Parts, func(other *outline.Part) bool {
		return other.Pos.File == file && other.Pos.Line > last && other.Pos.Line <= line
	})
	return p.Pos.File == file && line >= p.Pos.Line-1 && !nextPart
}

var comment = regexp.MustCompile(`(?m) # [a-zA-Z][^"\r\n]*\r?$`)

func TestAfterAnyEditsTheSavedFilesAreTheBrainOnScreenAndOtherLinesStay(t *testing.T) {
	tried, made := 0, 0
	rapid.Check(t, func(rt *rapid.T) {
		path, pawn := project(rt, t.TempDir())
		w := open(rt, path, pawn)
		original := maps.Clone(w.Scenario().Sources())
		for range 15 {
			before := w.Scenario().Sources()
			brain := w.Scenario().Latest(w.Run().Crowd().Name(w.Watched()), w.Brain())
			touched, removes, err := edit(rt, w)
			if errors.Is(err, yamltext.ErrLayout) {
				rt.Fatal(err)
			}
			play(w, 2)
			tried++
			if err == nil {
				made++
			}
			for file, text := range before {
				after := cmp.Or(string(w.Scenario().Sources()[file]), string(text))
				rest := slices.Collect(strings.Lines(after))
				for i, line := range slices.Collect(strings.Lines(string(text))) {
					if err == nil && slices.ContainsFunc(touched, func(p *outline.Part) bool { return mayChange(brain, brain.Outline().Parts[p.ID], file, i+1) }) {
						continue
					}
					at := slices.Index(rest, line)
					if at < 0 {
						rt.Fatalf("line %d has changed:\n%s\nbecame\n%s", i+1, text, after)
					}
					rest = rest[at+1:]
				}
				for _, words := range comment.FindAllString(string(text), -1) {
					if !removes && !strings.Contains(fmt.Sprintf("%s", w.Scenario().Sources()), words) && w.Scenario().Sources()[file] != nil {
						rt.Fatalf("the comment%s is lost:\n%s", words, after)
					}
				}
			}
		}
		save(rt, w)
		if open(rt, path, pawn).Brain().Outline().Fingerprint() != w.Brain().Outline().Fingerprint() {
			rt.Fatal("the files are not the brain on screen")
		}
		for undo, _ := w.CanUndo(); undo; undo, _ = w.CanUndo() {
			scenariotest.Must(rt, w.Undo())
		}
		save(rt, w)
		for file, text := range original {
			if read(rt, file) != string(text) {
				rt.Fatalf("undoing all has left:\n%s", read(rt, file))
			}
		}
	})
	if made < tried/5 {
		t.Errorf("only %d of %d edits were accepted", made, tried)
	}
}
