package source_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/btarena/arena/ai/brainfile"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/internal/scenariotest"
)

func TestSpellings(t *testing.T) {
	for _, test := range []struct{ got, want string }{
		{source.Word("Lower-Priority"), source.Word("lower_priority")},
		{source.Name("CAFE\u0301"), source.Name("caf\u00e9")},
		{source.Snake("JumpSpeed"), "jump_speed"},
		{source.Either([]string{"a", "b", "c"}), "a, b or c"},
		{source.FormatNumber(1500000), "1500000"},
		{source.Pos{File: "a.yaml", Line: 2, Column: 3}.Right(4).String(), "a.yaml:2:7"},
	} {
		if test.got != test.want {
			t.Errorf("got %q, want %q", test.got, test.want)
		}
	}
	if source.Name("a_b") == source.Name("ab") {
		t.Error("an underscore does not count in a user's own name")
	}
}

func TestNearestAllowsAShortWordOneSlip(t *testing.T) {
	known := slices.Values([]string{"run", "selector"})
	for word, want := range map[string]string{"rum": "run", "ram": "", "slectr": "selector", "parallel": ""} {
		if got, ok := source.Nearest(word, known); ok != (want != "") || ok && got != want {
			t.Errorf("%s gives %q and %v, want %q", word, got, ok, want)
		}
	}
}

func TestAReportListsEachErrorOnceInFileOrder(t *testing.T) {
	line := func(n int) source.Pos { return source.Pos{File: "a.yaml", Line: n, Column: 1} }
	var report source.Report
	report.Warnf(line(1), "odd")
	if report.Err() != nil || len(report.Warnings()) != 1 {
		t.Fatalf("a warning gives the error %v and the warnings %v", report.Err(), report.Warnings())
	}
	report.Errorf(line(10), "late")
	report.Add(source.Errorf(line(9), "early"))
	report.Errorf(line(10), "late")
	if got := fmt.Sprint(report.Err()); got != "a.yaml:9:1: early\na.yaml:10:1: late" {
		t.Errorf("got:\n%s", got)
	}
}

type door struct {
	Name      string  `key:",main,required"`
	OpenSpeed float64 `default:"5"`
	Lock      string  `options:"none,key"`
	Sizes     []int
}

func decode(text string) (door, error) {
	decoder := source.Decoder{Report: &source.Report{}}
	var d door
	decoder.Into(&d, brainfile.Parse(decoder.Report, "door.yaml", []byte(text)), "door")
	return d, decoder.Err()
}

func TestDecoding(t *testing.T) {
	for text, want := range map[string]door{
		"front": {Name: "front", OpenSpeed: 5},
		"{name: back, Open-Speed: 2, lock: KEY, sizes: [1, 2]}": {"back", 2, "key", []int{1, 2}},
	} {
		got, err := decode(text)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", text, err, diff)
		}
	}
}

func TestMistakesInDecoding(t *testing.T) {
	for text, want := range map[string]string{
		"{lock: key}":             "name",
		"{name: a, lokc: key}":    `did you mean "lock"?`,
		"{name: a, lock: kex}":    `did you mean "key"?`,
		"{name: a, sizes: [1.5]}": "whole number",
	} {
		_, err := decode(text)
		scenariotest.ErrorHas(t, err, want)
		scenariotest.ErrorHas(t, err, "door.yaml:1:")
	}
}
