package scenario

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/digest"
	"github.com/btarena/arena/pawn"
)

var verbs = map[ai.RecordKind]sim.Verb{
	pawn.Recolored: {Words: "turns", Told: true},
	pawn.Jumped:    {Words: "jumps", Told: true},
	pawn.Said:      {Words: "says", Told: true, Quoted: true},
	pawn.Hit:       {Words: "is hit by", Before: "for", Told: true, Suffered: true},
	pawn.Died:      {Words: "dies", Told: true, Suffered: true, Vital: true},
	pawn.Despawned: {Words: "despawns", Told: true},
	pawn.Spawned:   {Words: "appears", Before: "at", Told: true},
	pawn.Opened:    {Words: "opens", Told: true},
	pawn.Closed:    {Words: "closes", Told: true},
	pawn.Locked:    {Words: "locks", Told: true},
	pawn.Held:      {Words: "must wait for a body to leave", Told: true},
	pawn.Fired:     {Words: "shoots"},
	pawn.Blasted:   {Words: "blasts"},
	pawn.Noise:     {Words: "makes a noise of"},
	pawn.Healed:    {Words: "heals by"},
	pawn.Sounded:   {Words: "plays"},
}

// Trace is [game.World.Trace].
func (r *Run) Trace(sink func(*ai.Record), only ...ai.Actor) { r.World.Trace(sink, only...) }

// Narrate implements [sim.Narrator].
func (r *Run) Narrate(on bool) { r.World.Narrate(on) }

// Verbs implements [sim.Narrator].
func (*Run) Verbs() map[ai.RecordKind]sim.Verb { return verbs }

// Describe implements [sim.Narrator].
func (r *Run) Describe(a ai.Actor) (before, after []string) {
	p := &r.World.Stage.Pawns[a]
	if p.Health != r.World.Stage.Traits(a).Health {
		after = []string{"health " + ai.ValueOf(p.Health).Brief()}
	}
	return []string{"at " + ai.ValueOf(p.Pos).Brief(), p.Color.String()}, after
}

// Body implements [sim.Narrator].
func (r *Run) Body(a ai.Actor) []string {
	p := &r.World.Stage.Pawns[a]
	return []string{
		"is at " + ai.ValueOf(p.Pos).String(),
		"is at a height of " + source.FormatNumber(p.Height(r.World.Now())),
		"faces " + ai.ValueOf(p.Facing).String(),
		"has " + source.FormatNumber(p.Health) + " health",
		"is " + p.Color.String(),
	}
}

// HashBody implements [sim.Narrator].
func (r *Run) HashBody(a ai.Actor) uint64 {
	p := &r.World.Stage.Pawns[a]
	var d digest.Digest
	d.Add(digest.Mix(1, digest.Bits(p.Pos.X), digest.Bits(p.Pos.Y)) + digest.Mix(2, digest.Bits(p.Facing.X), digest.Bits(p.Facing.Y)))
	d.Add(digest.Mix(uint64(p.Color), digest.Bits(p.Health), digest.Bits(p.Height(r.World.Now()))))
	return uint64(d)
}

// Remark implements [sim.Narrator].
func (r *Run) Remark(a ai.Actor) string {
	if !r.World.Crowd.Has(a) {
		return ""
	}
	switch p := &r.World.Stage.Pawns[a]; {
	case p.Gone:
		return r.World.Crowd.Name(a) + " has despawned, and its brain has stopped."
	case !p.Alive():
		return r.World.Crowd.Name(a) + " is dead: it cannot move, attack or jump, though its brain runs on."
	}
	return r.World.Controller(a).Delay()
}
