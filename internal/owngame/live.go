package owngame

import (
	"errors"
	"slices"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/brainfile"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/game/sim"
)

// Live is a crowd that its game runs by itself, as a [sim.Run] that can only go forwards.
// Its brains are those that the crowd's agents have come to run.
type Live struct {
	// Step is the game's own update.
	Step func()

	crowd *ai.Crowd
	game  *liveGame // in force
	given settings
	// roots has the first program that was met of each brain, and met the place of each there.
	roots []*ai.Program
	met   map[string]int
}

var _ sim.Rewindable = (*Live)(nil)

// NewLive returns the run of a crowd, and the game that it is of.
func NewLive(crowd *ai.Crowd) (*Live, sim.Editable, error) {
	l := &Live{met: map[string]int{}}
	l.meetAll(crowd)
	l.game = &liveGame{live: l}
	g, err := l.game.open(sim.Options{})
	if err != nil {
		return nil, nil, err
	}
	l.game = g
	return l, g, l.Attach(crowd)
}

// Attach goes on with another crowd, under the same brains and settings.
func (l *Live) Attach(crowd *ai.Crowd) error {
	l.meetAll(crowd)
	l.crowd = crowd
	return l.enforce(l.game, l.given)
}

// HasMetMore reports whether the game has come to use a brain that the latest reload did not have.
func (l *Live) HasMetMore() bool { return len(l.roots) > len(l.game.programs) }

func (l *Live) meetAll(crowd *ai.Crowd) {
	for _, p := range host.CrowdOf(crowd).Programs() {
		l.meet(host.Public(p))
	}
}

// meet returns the place of a program's brain among the roots.
func (l *Live) meet(p *ai.Program) int {
	key := "\x00" + p.Name
	if origin := brainfile.OriginOf(p); origin != nil {
		key = origin.Path
	}
	if _, known := l.met[key]; !known {
		l.met[key] = len(l.roots)
		l.roots = append(l.roots, p)
	}
	return l.met[key]
}

func (l *Live) enforce(g *liveGame, given settings) error {
	set := slices.Concat(g.given, given)
	if err := g.check(set); err != nil {
		return err
	}
	before := l.game
	err := g.enforce(l.crowd, set, func(p *ai.Program) *ai.Program {
		i := l.meet(p)
		if i >= len(g.programs) {
			return p
		}
		isOurs := func(p *ai.Program) bool { return p != l.roots[i] }
		if isOurs(g.programs[i]) || i < len(before.programs) && p == before.programs[i] {
			return g.programs[i]
		}
		return p // a brain that has not been edited is left to the game
	})
	if err == nil {
		l.game = g
		l.given = given
	}
	return err
}

// Apply implements [sim.Steered].
func (l *Live) Apply(c sim.Change) error {
	switch {
	case c.Input != nil:
		return nil
	case c.Poke != nil:
		return poke(l.crowd, c.Poke)
	case c.Reload != nil:
		return l.enforce(c.Reload.(*liveGame), nil)
	}
	given, err := l.given.with(c.Set)
	if err != nil {
		return err
	}
	return l.enforce(l.game, given)
}

// Tick implements [sim.Run].
func (l *Live) Tick() error {
	l.Step()
	return nil
}

// Params implements [sim.Rewindable].
func (l *Live) Params() []ai.Param { return l.game.paramsUnder(slices.Concat(l.game.given, l.given)) }

// Crowd implements [sim.Run].
func (l *Live) Crowd() *ai.Crowd { return l.crowd }

// Now implements [sim.Run].
func (l *Live) Now() ai.Tick { return l.crowd.Now() }

// The rest of [sim.Rewindable] has nothing to do in a live game.
func (*Live) Over() bool                           { return false }
func (*Live) Done() bool                           { return false }
func (*Live) Values() []sim.Value                  { return nil }
func (*Live) Metrics() ([]sim.Metric, error)       { return nil, nil }
func (*Live) History() []sim.Change                { return nil }
func (*Live) Follow([]sim.Change) error            { return errors.ErrUnsupported }
func (l *Live) Began() (sim.Game, sim.Start)       { return l.game, sim.Start{} }
func (*Live) SaveState() (sim.State, error)        { return nil, errors.ErrUnsupported }
func (*Live) LoadState(sim.State) (sim.Run, error) { return nil, errors.ErrUnsupported }
