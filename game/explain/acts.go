package explain

import (
	"cmp"
	"context"
	"strings"

	"github.com/zeebo/xxh3"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/digest"
)

var brainVerbs = map[ai.RecordKind]sim.Verb{
	ai.StartRecord: {Words: "starts"},
	ai.EndRecord:   {Words: "ends"},
	ai.EnterRecord: {Words: "enters"},
	ai.ExitRecord:  {Words: "leaves"},
	ai.SetRecord:   {Words: "sets", Before: "to"},
	ai.LogRecord:   {Words: "logs"},
	ai.SendRecord:  {Words: "sends"},
}

// acts reports whether starting a part is something that an agent does. How a tree is arranged is not.
func acts(p *outline.Part) bool {
	return p.Name != "" || p.Under(outline.NodePart) == nil && !p.IsCheck()
}

// actOf puts what a record has an agent do into words that two runs of different files can agree on.
// It returns "" if that is no act at all.
func actOf(r *ai.Record, verbs map[ai.RecordKind]sim.Verb) string {
	verb := cmp.Or(brainVerbs[r.Kind], verbs[r.Kind], sim.Verb{Words: string(r.Kind)})
	switch r.Kind {
	case ai.BlockedRecord, ai.CauseRecord, ai.TransitionRecord, ai.TestRecord, ai.ScoreRecord:
		return ""
	case ai.StartRecord, ai.EndRecord, ai.EnterRecord, ai.ExitRecord:
		if !acts(r.Part) {
			return ""
		}
		if r.Kind == ai.EndRecord {
			return join(verb.Words, inspect.Called(r.Part), "("+r.Result.String()+")")
		}
		return join(verb.Words, inspect.Called(r.Part))
	}
	return join(verb.Words, r.Text, verb.Before, r.Value.String())
}

func join(words ...string) string { return strings.Join(strings.Fields(strings.Join(words, " ")), " ") }

// watched is a run, and a sum of what each pawn did on the latest tick. Putting all that
// into words would take far longer than the run.
type watched struct {
	sim.Run
	narrator sim.Narrator // or nil
	spawns   bool
	verbs    map[ai.RecordKind]sim.Verb
	sums     []deeds                  // by actor
	codes    map[*ai.Program][]uint64 // by part; 0 for one that does not act
	brain    *ai.Program              // of the latest record
	parts    []uint64

	worldPartedAt *ai.Tick
	worldPartedIn string // a value, if one showed it
}

// deeds sums up what one agent did on a tick.
type deeds struct {
	acts, blows, writes digest.Digest
	who                 inspect.Identity
}

func (w *watched) deedsOf(a ai.Actor) deeds {
	if uint(a) >= uint(len(w.sums)) {
		return deeds{}
	}
	return w.sums[a]
}

// identity is that of whoever had an actor on the latest tick.
func (w *watched) identity(a ai.Actor) inspect.Identity {
	return cmp.Or(w.deedsOf(a).who, inspect.Agent{Crowd: w.Crowd(), Actor: a}.Identity())
}

func watch(side Side) (*watched, error) {
	run, err := side.Game.Begin(side.Start)
	if err != nil {
		return nil, err
	}
	w := &watched{Run: run, spawns: side.Game.About().Spawns, codes: map[*ai.Program][]uint64{}}
	w.narrator, _ = run.(sim.Narrator)
	w.verbs = verbsOf(run)
	sim.Trace(run, w.note)
	return w, nil
}

func (w *watched) tick() error {
	clear(w.sums)
	return w.Tick()
}

func (w *watched) codeOf(r *ai.Record) uint64 {
	if brain := w.Crowd().Program(r.Actor); brain != w.brain {
		if w.codes[brain] == nil {
			w.codes[brain] = make([]uint64, len(brain.Outline().Parts))
			for i, part := range brain.Outline().Parts[1:] {
				if acts(part) {
					w.codes[brain][i+1] = xxh3.HashString(inspect.Called(part))
				}
			}
		}
		w.brain = brain
		w.parts = w.codes[brain]
	}
	return w.parts[r.Part.ID]
}

func (w *watched) note(r *ai.Record) {
	if int(r.Actor) >= len(w.sums) {
		w.sums = append(w.sums, make([]deeds, int(r.Actor)+1-len(w.sums))...)
	}
	sum := &w.sums[r.Actor]
	if w.spawns {
		sum.who = inspect.Agent{Crowd: w.Crowd(), Actor: r.Actor}.Identity()
	}
	switch r.Kind {
	case ai.BlockedRecord, ai.CauseRecord, ai.TransitionRecord, ai.TestRecord, ai.ScoreRecord:
	case ai.StartRecord, ai.EndRecord, ai.EnterRecord, ai.ExitRecord:
		if code := w.codeOf(r); code != 0 {
			sum.acts.Add(code + uint64(len(r.Kind)<<16|int(r.Kind[0])<<8|int(r.Result)))
		}
	case ai.SetRecord:
		sum.writes.Add(valueCode(r))
	default:
		if w.verbs[r.Kind].Suffered {
			sum.blows.Add(valueCode(r))
		} else {
			sum.acts.Add(xxh3.HashStringSeed(string(r.Kind), valueCode(r)))
		}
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
	writes, acts []string
	why          string
	// writer and doer are the agents whose keys and acts part, if this side has them.
	writer, doer string
}

// take runs a side again, following only the pawns that part.
func (t *testimony) take(ctx context.Context, side Side, index int, keys, acts *parting) error {
	first, last := cmp.Or(keys, acts), cmp.Or(acts, keys)
	run, err := side.Game.Begin(sim.Start{Seed: side.Start.Seed, Duration: ai.Duration(last.tick) + 1})
	if err != nil {
		return err
	}
	witness := inspect.Await(run.Crowd(), last.who[index])
	tick := run.Now()
	note := func(r *ai.Record) {
		witness.Note(r)
		if tick != first.tick && tick != last.tick {
			return
		}
		agent := inspect.Agent{Crowd: run.Crowd(), Actor: r.Actor}
		switch act := actOf(r, verbsOf(run)); {
		case r.Kind == ai.SetRecord && tick == first.tick && agent.Identity() == first.who[index]:
			t.writes = append(t.writes, act)
			t.writer = agent.Label()
		case r.Kind != ai.SetRecord && act != "" && tick == last.tick && agent.Identity() == last.who[index]:
			t.acts = append(t.acts, act)
			t.doer = agent.Label()
		}
	}
	sim.Follow(run, note, func(who inspect.Identity) bool { return who == first.who[index] || who == last.who[index] })
	err = sim.Finish(ctx, run, func() error {
		tick = run.Now()
		return nil
	})
	if err != nil {
		return err
	}
	t.why = Why(run, witness)
	return nil
}
