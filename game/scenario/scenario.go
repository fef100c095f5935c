package scenario

import (
	"math"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/brainfile"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/checks"
	"github.com/btarena/arena/internal/gamefiles"
	"github.com/btarena/arena/pawn"
)

// Limits on a scenario, which keep it within memory.
const (
	MaxPawns      = 2_000_000
	MaxStateBytes = 4 << 30
	// MaxExtent bounds lengths and speeds, so that a float still has digits to spare.
	MaxExtent = 1e9
)

// Scenario is a file compiled under some settings.
type Scenario struct {
	Name, Path, Description string
	Seed                    uint64
	Duration                ai.Duration
	// Map is as it is at first, with a wall for each door that is shut.
	Map *pawn.Map
	// Set and Mock are the options that it was loaded with.
	Set, Mock []string
	Warnings  source.Problems

	id            uint64
	about         sim.About // but for Set
	files         *files
	cast          map[string]*host.Role
	settings      settings
	settable      map[string]bool
	shaping       map[string]bool // the parameters that are read while compiling
	fixtures      *pawn.Fixtures
	spawns        []spawn
	firstTemplate int // among the spawns
	settlers      []settler
	programs      []*ai.Program
	timeline      []entry

	perPawn  *host.Program // holds the expressions of starting values and the timeline
	forWorld *host.Program // those of the timeline that are no pawn's
	checks   *checks.Set
	hints    []hint
}

// Sources returns the text of every file that was read, by path. Do not change it.
func (s *Scenario) Sources() map[string][]byte { return s.files.sources }

// Options returns those that would load the scenario again.
func (s *Scenario) Options() Options {
	options := s.files.options
	options.Set = s.Set
	options.Registry = s.files.loader.Registry
	return options
}

// Links lists where the files name other files: brains and maps.
func (s *Scenario) Links() []brainfile.Link { return s.files.loader.Links }

// Pawns returns how many pawns there are, but for those that templates make.
func (s *Scenario) Pawns() (count int) {
	for _, sp := range s.spawns {
		count += sp.role.Count
	}
	return count
}

// Programs lists the brains that pawns run, in pawn order and once each.
func (s *Scenario) Programs() []*ai.Program { return slices.Clip(s.programs) }

// With compiles the same files with more settings, which win over the earlier ones.
func (s *Scenario) With(set ...string) (*Scenario, error) {
	if v := s.variant(set); v != nil {
		return v, nil
	}
	return s.files.compile(&source.Report{}, slices.Concat(s.Set, set))
}

// builder compiles a scenario.
type builder struct {
	*Scenario
	*host.Compiler
	fixed *host.Scope     // for numbers that are the scenario's own
	felt  map[string]bool // the settings that something reads
	// readNow is the parameters that the scenario's own numbers read.
	readNow      map[string]bool
	playersPlace *gmath.Vec // in the level, if it has one
}

func newBuilder(s *Scenario, compiler *host.Compiler) *builder {
	b := &builder{Scenario: s, Compiler: compiler, felt: map[string]bool{}, readNow: map[string]bool{}}
	b.readAs(&spawn{})
	return b
}

// readAs puts the parameters that are read from here on down to a spawn's own settings,
// where it has them. The zero spawn has none.
func (b *builder) readAs(sp *spawn) {
	b.OnFixedParam = func(name string) {
		b.felt[sp.settingOf(name)] = true
		b.readNow[name] = true
	}
}

func newCompiler(registry *ai.Registry, report *source.Report) *host.Compiler {
	c := host.NewCompiler(registry, report)
	c.Cast[game.PlayerName] = &host.Role{Name: game.PlayerName, First: ai.None}
	c.NoteSent(pawn.HitEvent)
	c.NoteSent(pawn.NoiseEvent)
	return c
}

func (f *files) compile(report *source.Report, set []string) (*Scenario, error) {
	s := &Scenario{Name: f.name, Path: f.path, Description: f.doc.Description, Set: set, Mock: f.options.Mock, files: f, id: f.identity()}
	b := newBuilder(s, newCompiler(f.loader.Registry, report))
	s.cast = b.Cast
	s.settable = b.felt
	s.shaping = b.readNow
	b.readSettings()
	b.fixed = b.Fixed(s.settings.wide())
	s.Seed = uint64(gamefiles.Fixed(b.fixed, f.doc.Seed, int64(1), "seed", 0, math.MaxInt64))
	s.Duration = gamefiles.Fixed(b.fixed, f.doc.Duration, ai.Seconds(10), "duration", 0, ai.Never.Seconds()-1)
	if s.Duration == ai.Forever {
		b.Errorf(f.doc.Duration.Pos, "a headless run cannot last forever; the window ignores duration")
	}
	b.buildMap()
	b.castPawns()
	b.compileBrains()
	b.checkMemory()
	b.compileTimeline()
	b.compileChecks()
	f.loader.CheckRest(b.Compiler)
	b.Finish()
	b.checkTeams()
	b.checkSharedKeys()
	b.checkSettings()
	s.Warnings = report.Warnings()
	if report.Failed() {
		return nil, report.Err()
	}
	s.about = s.describe()
	return s, nil
}
