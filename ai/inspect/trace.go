package inspect

import (
	"io"
	"strconv"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/outline"
)

// TraceWriter writes records as JSON Lines.
type TraceWriter struct {
	out    io.Writer
	crowd  *ai.Crowd
	titles map[*outline.Part][]byte
	actor  ai.Actor
	tick   ai.Tick
	name   []byte // the actor's
	line   []byte
	err    error
}

// NewTraceWriter returns a writer whose Write method is a sink for a trace. Give it
// a buffered writer.
func NewTraceWriter(out io.Writer, crowd *ai.Crowd) *TraceWriter {
	return &TraceWriter{out: out, crowd: crowd, titles: map[*outline.Part][]byte{}, actor: ai.None}
}

// Err returns the first error in writing, after which nothing more is written.
func (t *TraceWriter) Err() error { return t.err }

// Write writes one record.
func (t *TraceWriter) Write(r *ai.Record) {
	if t.err != nil || r.Kind == ai.ScoreRecord {
		return
	}
	if r.Actor != t.actor || r.Tick != t.tick { // an actor may have become another's
		t.tick = r.Tick
		t.actor = r.Actor
		t.name = AppendText(t.name[:0], Agent{t.crowd, r.Actor}.Label())
	}
	t.line = strconv.AppendInt(append(t.line[:0], `{"tick":`...), int64(r.Tick), 10)
	t.line = append(append(t.line, `,"pawn":`...), t.name...)
	t.text("kind", string(r.Kind))
	switch r.Kind {
	case ai.StartRecord, ai.BlockedRecord:
		t.part("node", r.Part)
	case ai.EndRecord:
		t.part("node", r.Part)
		t.text("result", r.Result.String())
	case ai.CauseRecord:
		t.part("node", r.Part)
		t.text("cause", r.Text)
		if r.Reason != "" {
			t.text("reason", r.Reason)
		}
	case ai.EnterRecord, ai.ExitRecord:
		t.part("state", r.Part)
	case ai.TransitionRecord:
		t.part("from", r.Part.Parent)
		t.text("to", r.Part.To)
	case ai.SetRecord:
		t.text("key", r.Text)
	case ai.QueryRecord:
		t.part("node", r.Part)
		t.text("key", r.Text)
	case ai.LogRecord:
		t.text("text", r.Text)
	case ai.SendRecord:
		t.text("event", r.Text)
	default:
		if r.Text != "" {
			t.text("text", r.Text)
		}
	}
	if r.Value.Kind != ai.Invalid {
		t.field("value")
		t.line = AppendJSON(t.line, r.Value)
	}
	t.line = append(t.line, "}\n"...)
	_, t.err = t.out.Write(t.line)
}

func (t *TraceWriter) field(name string) {
	t.line = append(append(append(t.line, `,"`...), name...), `":`...)
}

func (t *TraceWriter) text(name, text string) {
	t.field(name)
	t.line = AppendText(t.line, text)
}

func (t *TraceWriter) part(name string, p *outline.Part) {
	title, known := t.titles[p]
	if !known {
		title = AppendText(nil, p.Title())
		t.titles[p] = title
	}
	t.field(name)
	t.line = append(t.line, title...)
}
