package gametest

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/wholefile"
)

// Golden runs for a duration and compares the trace of that time with a file, which
// go test -update writes.
func (s *Sim) Golden(path, duration string) {
	s.t.Helper()
	var got bytes.Buffer
	trace := inspect.NewTraceWriter(&got, s.run.Crowd())
	sim.Trace(s.run, func(r *ai.Record) {
		// A reason is for people to read, and rewording one is no change of behaviour.
		if r.Kind != ai.CauseRecord || r.Text != ai.ByTask {
			plain := *r
			plain.Reason = ""
			trace.Write(&plain)
		}
	})
	s.For(duration)
	sim.Trace(s.run, nil)
	if *Update {
		s.must(os.MkdirAll(filepath.Dir(path), 0o777))
		s.must(wholefile.WriteBytes(path, got.Bytes()))
	}
	want, err := os.ReadFile(path)
	if err != nil {
		s.t.Fatalf("%v; go test -update writes it", err)
	}
	const end = "(the end)"
	gotLines := append(lines(got.String()), end)
	wantLines := append(lines(string(want)), end)
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			s.t.Fatalf("%s:%d: the trace differs; if that is meant, run go test -update\n got: %s\nwant: %s", path, i+1, gotLines[i], wantLines[i])
		}
	}
}

// lines does not mind the carriage returns that Git may add on Windows.
func lines(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' })
}
