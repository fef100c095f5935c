package scenario_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/internal/scenariotest"
)

var marker = regexp.MustCompile(`# (error|warning): (.*)`)

// In each file under testdata/mistakes, a comment marks every line that must get an
// error or a warning, with words from the message. No other line may get one.
func TestMistakesAreAllListedWithTheirPlaces(t *testing.T) {
	for _, file := range scenariotest.Files(t, "../../testdata/mistakes/*.yaml") {
		t.Run(filepath.Base(file), func(t *testing.T) {
			text, err := os.ReadFile(file)
			scenariotest.Must(t, err)
			s, err := scenario.Load(file, scenario.Options{})
			problems, _ := errors.AsType[source.Problems](err)
			kind := "error"
			if err == nil {
				problems = s.Warnings
				kind = "warning"
			}
			got := map[int]string{}
			for _, p := range problems {
				got[p.Pos.Line] += p.Message + "\n"
				if p.Pos.Column == 0 || p.Pos.File != filepath.Clean(file) {
					t.Errorf("no place in: %v", p)
				}
			}
			for i, line := range strings.Split(string(text), "\n") {
				want := marker.FindStringSubmatch(line)
				if want == nil && got[i+1] != "" || want != nil && (want[1] != kind || !strings.Contains(got[i+1], want[2])) {
					t.Errorf("line %d: %s\ngot %s: %s", i+1, line, kind, got[i+1])
				}
			}
		})
	}
}

func TestLimitsAreRefusedByName(t *testing.T) {
	doubling := "pawns: [{brain: b0}]\nbrains:\n  b40: {tree: jump}\n"
	bomb := "brains:\n  b:\n    tree:\n      sequence:\n        - &n0 jump\n"
	for i := range 40 {
		doubling += fmt.Sprintf("  b%d: {tree: {sequence: [{run: b%d}, {run: b%[2]d}]}}\n", i, i+1)
		bomb += fmt.Sprintf("        - &n%d {sequence: [*n%d, *n%[2]d]}\n", i+1, i)
	}
	wide := "brains: {b: {tree: {sequence: [" + strings.Repeat("{wait: 1}, ", 2000) + "]}}}\n"
	many := strings.Replace(doubling, "pawns: [{brain: b0}]", "pawns: [{brain: b26}]", 1)
	many = regexp.MustCompile(`(?m)^  b(\d|1\d|2[0-5]):.*\n`).ReplaceAllString(many, "")
	for i := range 10 {
		many += fmt.Sprintf("  c%d: {tree: {run: b26}}\n", i)
	}
	for text, want := range map[string]string{
		many:                                    "limit of 400000 nodes",
		"pawns: [{speed: .inf, at: [1, .NaN]}]": ".NaN is not a number",
		doubling:                                "limit of 100000 nodes",
		bomb:                                    "limit of 100000 nodes",
		"brains: {b: {tree: " + strings.Repeat("{sequence: [", 200) + "jump" + strings.Repeat("]}", 200) + "}}": "limit of 200 levels",
		"pawns: [{count: 1500000}, {count: 500001}]":                                                            "limit of 2000000 pawns",
		"pawns: [{count: 1000000, brain: b}]\n" + wide:                                                          "limit of 4 GiB",
		"pawns: &p [*p]": "cycle",
		"tree: [" + strings.Repeat("jump,", 3_000_000) + "]": "limit of 2000000",
		"brains: {a: {tree: {run: b}}, b: {tree: {run: a}}}": "a -> b -> a",
	} {
		if _, err := scenario.Read("big.yaml", text, scenario.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %.300v, want %q", err, want)
		}
	}
}

func FuzzScenario(f *testing.F) {
	files := scenariotest.Files(f, "../../testdata/*/*.yaml", "../../ai/*/testdata/*.yaml", "../../controller/testdata/*.yaml")
	for _, file := range files {
		text, err := os.ReadFile(file)
		scenariotest.Must(f, err)
		f.Add(string(text))
	}
	noFiles := scenario.Options{ReadFile: func(string) ([]byte, error) { return nil, fs.ErrNotExist }}
	manyPawns := regexp.MustCompile(`\d{5}|\d[eE]`)
	f.Fuzz(func(t *testing.T, text string) {
		s, err := scenario.Read("fuzz.yaml", text, noFiles)
		if _, placed := errors.AsType[source.Problems](err); err != nil && !placed {
			t.Fatalf("an error without a place: %v", err)
		}
		if err != nil || manyPawns.MatchString(text) {
			return
		}
		run, err := s.Start(1)
		for i := 0; i < 20 && err == nil; i++ {
			err = run.Tick()
		}
		if err != nil && strings.Contains(err.Error(), "panic: ") {
			t.Fatal(err)
		}
	})
}

func TestAFileThatIsNoBrainOrMapIsNeverQuoted(t *testing.T) {
	for _, secret := range []string{"*hunter2", "password: hunter2", "hunter2", "a: !hunter2 b", "{hunter2: 1, hunter2: 2}", "a: #abc hunter2", "type hunter2\nwidth hunter2"} {
		options := scenario.Options{ReadFile: func(string) ([]byte, error) { return []byte(secret), nil }}
		_, err := scenario.Read("theirs.yaml", "pawns: [{brain: ../secret}]\nmap: {file: ../secret}", options)
		if err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%q gives: %v", secret, err)
		}
	}
}

func TestANoBreakSpaceAfterAKeyIsASpace(t *testing.T) {
	if got := scenariotest.Start(t, "seed:\u00a07\nduration: 1s").Seed; got != 7 {
		t.Errorf("the seed is %d, want 7", got)
	}
}

func TestTheLargestMapLoads(t *testing.T) {
	rows := strings.Repeat("    "+strings.Repeat(".", 4096)+"\r\n", 4096)
	scenariotest.Start(t, "player: {at: [409550, 409550]}\nmap:\n  tiles: |\n"+rows)
}

func TestARowOfWallsThatYAMLTakesForACommentIsARow(t *testing.T) {
	_, err := scenario.Read("row.yaml", "map:\n  tiles: |\n    ....\n   ####\nplayer: {at: [50, 150]}", scenario.Options{})
	if err == nil || !strings.Contains(err.Error(), "inside a wall") {
		t.Errorf("got %v", err)
	}
}

func FuzzMap(f *testing.F) {
	f.Add("....\n.##.\n#...\n")
	f.Add("type octile\r\nheight 2\r\nwidth 3\r\nmap\r\n.@T\r\nGS.\r\n")
	const walker = "duration: 1s\nmap: {file: m}\npawns: [{count: 3, radius: 30, brain: b}]\nbrains: {b: {tree: {wander: 900}}}"
	f.Fuzz(func(t *testing.T, text string) {
		s, err := scenario.Read("fuzz.yaml", walker, scenario.Options{ReadFile: func(string) ([]byte, error) { return []byte(text), nil }})
		if _, placed := errors.AsType[source.Problems](err); placed {
			return
		}
		scenariotest.Must(t, err)
		if run, err := s.Start(1); err == nil {
			scenariotest.Must(t, run.Finish())
		}
	})
}
