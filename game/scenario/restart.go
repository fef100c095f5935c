package scenario

import (
	"slices"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game"
	"github.com/btarena/arena/internal/headroom"
)

// variant is [Scenario.With] for settings that only brains and expectations read, which needs
// no compiling. It returns nil if they are not all of that sort, or are not all valid.
func (s *Scenario) variant(set []string) *Scenario {
	v := *s
	v.Set = slices.Concat(s.Set, set)
	for _, text := range set {
		name, _, _ := strings.Cut(text, "=")
		name = source.Name(name)
		if !s.settable[name] || s.shaping[name] || strings.Contains(name, ".") || slices.Contains(slices.Collect(s.perPawn.Reads()), name) {
			return nil
		}
		next, err := v.settings.set(text)
		if err != nil || next.scenario[name].Accepts(next.command[name].Value) != nil {
			return nil
		}
		v.settings = next
	}
	for _, sp := range s.spawns {
		if sp.role.Program.Accepts(sp.Params, v.settings.wide()) != nil {
			return nil
		}
	}
	if s.checks.Program.Accepts(v.settings.wide()) != nil || s.forWorld.Accepts(v.settings.wide()) != nil {
		return nil
	}
	return &v
}

// Restart is [Scenario.Start] for many runs in a row. It uses the world of an earlier run
// from Restart again if it can; that run, which may be nil, is then no longer to be used.
func (s *Scenario) Restart(old *Run, seed uint64) (*Run, error) {
	if old == nil || old.blank == nil || old.checks != s.checks || len(old.history) > 0 {
		r, err := s.spawn(seed)
		if err != nil {
			return nil, err
		}
		if headroom.Fit(s.footprint()+int64(s.StateBytes()), 1) == 1 {
			r.blank = new(game.Snapshot)
			r.World.Save(r.blank)
		}
		return r, r.writeStartingValues()
	}
	r := old
	retuned := setsParams(s.timeline[:r.nextEntry])
	if r.Scenario != s || retuned {
		if slices.ContainsFunc(s.spawns, func(sp spawn) bool { return sp.role.Program.StartsFromParams() }) {
			return s.Restart(nil, seed)
		}
		r.Scenario = s
		settle := r.passOn
		if retuned {
			settle = r.resettle
		}
		if err := settle(s.settings); err != nil {
			return nil, err
		}
	}
	restore, err := r.World.Prepare(r.blank)
	if err != nil {
		return nil, err
	}
	restore()
	r.Duration = s.Duration
	r.Outcome = Outcome{}
	r.nextEntry = 0
	r.ledger.Reset()
	r.World.Seed = seed
	host.CrowdOf(r.World.Crowd).Reseed(seed)
	for i := range s.spawns {
		if sp := &s.spawns[i]; sp.scattered() {
			places, err := sp.Places(s.Map, seed)
			if err != nil {
				return nil, err
			}
			for i, place := range places {
				r.World.Stage.Pawns[sp.role.First+ai.Actor(i)].Pos = place
			}
		}
	}
	return r, r.writeStartingValues()
}

// passOn is resettle for the settings of a variant, which leave every pawn's traits as they are.
func (r *Run) passOn(next settings) (err error) {
	if err := host.CrowdOf(r.World.Crowd).SetParams(next.wide()); err != nil {
		return err
	}
	r.settings = next
	r.ledger.View, err = r.checks.View(r.World.Crowd, next.wide())
	return err
}
