package explain

import (
	"cmp"
	"strings"

	"github.com/zeebo/xxh3"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/internal/digest"
	"github.com/btarena/arena/pawn"
)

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

// actOf returns what a record has a pawn do, if it is an act at all.
func actOf(r *ai.Record) (x act, ok bool) {
	x.kind = r.Kind
	switch r.Kind {
	case ai.BlockedRecord, ai.CauseRecord, ai.TransitionRecord, ai.TestRecord, ai.ScoreRecord:
		return x, false
	case ai.StartRecord, ai.EndRecord, ai.EnterRecord, ai.ExitRecord:
		x.subject = inspect.Called(r.Part)
		if r.Kind == ai.EndRecord {
			x.text = "(" + r.Result.String() + ")"
		}
		return x, r.Part.Name != "" || r.Part.Under(outline.NodePart) == nil && !r.Part.IsCheck() // how a tree is arranged is not something that it does
	case pawn.Hit:
		x.text = "for "
	case ai.SetRecord:
		x.text = "to "
	}
	x.subject = r.Text
	x.text += r.Value.String()
	return x, true
}

// watched is a run, and a sum of what each pawn did on the latest tick. Putting all that
// into words would take far longer than the run.
type watched struct {
	*scenario.Run
	sums  []struct{ acts, blows, writes digest.Digest }
	codes map[*ai.Program][]uint64 // by part; 0 for one that does not act
	brain *ai.Program              // of the latest record
	parts []uint64
}

func watch(side Side) (*watched, error) {
	run, err := side.Start()
	if err != nil {
		return nil, err
	}
	w := &watched{Run: run, sums: make([]struct{ acts, blows, writes digest.Digest }, run.World.Crowd.Len()), codes: map[*ai.Program][]uint64{}}
	run.World.Trace(w.note)
	return w, nil
}

func (w *watched) tick() error {
	clear(w.sums)
	return w.Tick()
}

func (w *watched) codeOf(r *ai.Record) uint64 {
	if brain := w.World.Crowd.Program(r.Actor); brain != w.brain {
		if w.codes[brain] == nil {
			w.codes[brain] = make([]uint64, len(brain.Outline().Parts))
			for i, part := range brain.Outline().Parts[1:] {
				if x, ok := actOf(&ai.Record{Kind: ai.StartRecord, Part: part}); ok {
					w.codes[brain][i+1] = xxh3.HashString(x.subject)
				}
			}
		}
		w.brain = brain
		w.parts = w.codes[brain]
	}
	return w.parts[r.Part.ID]
}

func (w *watched) note(r *ai.Record) {
	sum := &w.sums[r.Actor]
	switch r.Kind {
	case ai.BlockedRecord, ai.CauseRecord, ai.TransitionRecord, ai.TestRecord, ai.ScoreRecord:
	case ai.StartRecord, ai.EndRecord, ai.EnterRecord, ai.ExitRecord:
		if code := w.codeOf(r); code != 0 {
			sum.acts.Add(code + uint64(len(r.Kind)<<16|int(r.Kind[0])<<8|int(r.Result)))
		}
	case ai.SetRecord:
		sum.writes.Add(valueCode(r))
	case pawn.Hit, pawn.Died:
		sum.blows.Add(valueCode(r))
	default:
		sum.acts.Add(xxh3.HashStringSeed(string(r.Kind), valueCode(r)))
	}
}

func valueCode(r *ai.Record) uint64 {
	switch v := &r.Value; v.Kind {
	case ai.Invalid, ai.Int, ai.Float:
		return xxh3.HashStringSeed(r.Text, digest.Bits(v.Float))
	case ai.Vec:
		return xxh3.HashStringSeed(r.Text, digest.Mix(1, digest.Bits(v.Vec.X), digest.Bits(v.Vec.Y)))
	}
	return xxh3.HashStringSeed(r.Text, xxh3.HashString(r.Value.String()))
}

// testimony is what one side did where the runs part, in words.
type testimony struct {
	writes, acts []act
	why          string
}

// take runs a side again, following only the pawns that part.
func (t *testimony) take(side Side, index int, keys, acts *parting) error {
	run, err := side.Start()
	if err != nil {
		return err
	}
	first, last := cmp.Or(keys, acts), cmp.Or(acts, keys)
	witness := inspect.NewWitness(run.World.Crowd, last.twins[index])
	run.World.Trace(func(r *ai.Record) {
		witness.Note(r)
		if r.Tick != first.tick && r.Tick != last.tick {
			return
		}
		switch x, ok := actOf(r); {
		case r.Kind == ai.SetRecord && r.Tick == first.tick && r.Actor == first.twins[index]:
			t.writes = append(t.writes, x)
		case r.Kind != ai.SetRecord && ok && r.Tick == last.tick && r.Actor == last.twins[index]:
			t.acts = append(t.acts, x)
		}
	}, first.twins[index], last.twins[index])
	for run.World.Now() <= last.tick && err == nil {
		err = run.Tick()
	}
	if err == nil {
		t.why = witness.Why()
	}
	return err
}

// Why runs a fresh run through a tick, and explains what a pawn is doing then.
func Why(run *scenario.Run, a ai.Actor, tick ai.Tick) (string, error) {
	w := inspect.NewWitness(run.World.Crowd, a)
	run.World.Trace(w.Note, a)
	for run.World.Now() <= tick && !run.Over() {
		if err := run.Tick(); err != nil {
			return "", err
		}
	}
	return w.Why(), nil
}
