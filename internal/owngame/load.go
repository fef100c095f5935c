package owngame

import (
	"errors"
	"io/fs"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/brainfile"
	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/checks"
	"github.com/btarena/arena/internal/gamefiles"
)

// builder loads a game.
type builder struct {
	*Game
	*host.Compiler
	loader *brainfile.Loader
	doc    document
	fixed  *host.Scope
}

// Load reads the game's brains, and a test file if there is a path. A brain's path stands for a
// test of that brain alone. The error is a [source.Problems] that lists every mistake.
func (r *Rules) Load(path string, options sim.Options) (*Game, error) {
	if r.Mistake != nil {
		return nil, source.Errorf(source.Pos{File: r.Name}, "%v", r.Mistake)
	}
	options.Registry = r.Registry
	g := &Game{rules: r, shelf: newShelf(options, r.ReadFile)}
	b := &builder{Game: g, loader: brainfile.NewLoader(r.Registry, &source.Report{})}
	b.loader.ReadFile = g.read
	b.Compiler = host.NewCompiler(r.Registry, b.loader.Report)
	b.fixed = b.Fixed()
	if path != "" {
		b.readTest(filepath.Clean(path))
	}
	if b.Failed() && b.sources[b.path] == nil {
		return nil, b.Err()
	}
	b.readStart()
	b.compileBrains()
	if b.Failed() { // the world cannot be started, to learn its names
		return nil, b.Err()
	}
	b.readSettings()
	if b.Failed() {
		return nil, b.Err()
	}
	if err := b.survey(); err != nil {
		return nil, err
	}
	b.compileTimeline()
	b.compileChecks()
	b.finish()
	if b.Failed() {
		return nil, b.Err()
	}
	return g, nil
}

func (b *builder) readTest(path string) {
	b.path = path
	text, err := b.read(path)
	if err != nil {
		b.Errorf(source.Pos{File: path}, "cannot read it: %v", err)
		return
	}
	v := brainfile.Parse(b.Report, path, text)
	if v.Kind == source.Empty {
		b.Errorf(v.Pos, "the file is empty")
	}
	if brainfile.IsBrain(v) {
		b.doc.Brain = source.Text{Value: filepath.Base(path), Pos: v.Pos}
		return
	}
	b.loader.Open(path).Into(&b.doc, v, "a test")
	if game := b.doc.Game; game.Value != "" && source.Name(game.Value) != source.Name(b.rules.Name) {
		b.Errorf(game.Pos, "this is a test of %s, and the game here is %s", game.Value, b.rules.Name)
	}
}

func (b *builder) readStart() {
	b.start.Seed = uint64(gamefiles.Fixed(b.fixed, b.doc.Seed, int64(1), "seed", 0, math.MaxInt64))
	b.start.Duration = gamefiles.Fixed(b.fixed, b.doc.Duration, b.rules.Duration, "duration", 0, ai.Never.Seconds()-1)
	if b.start.Duration == ai.Forever {
		b.Errorf(b.doc.Pos, "a run with no window cannot last forever")
	}
	for _, p := range host.ReadParams(b.Report, b.doc.Params) {
		set := newSetting(p)
		b.inFile = append(b.inFile, set)
		if set.brain == "" {
			b.Params.Put(p)
		}
	}
}

// definitions returns the game's brains, with any other that the test names in place of its namesake.
func (b *builder) definitions() (defs []*host.Definition) {
	for _, path := range b.rules.Brains {
		def, err := b.loader.Definition(path)
		b.Add(err)
		if err == nil {
			defs = append(defs, def)
		}
	}
	for _, def := range b.rules.Definitions {
		defs = append(defs, (*host.Definition)(def))
	}
	if filepath.Ext(b.doc.Brain.Value) == "" {
		return defs
	}
	file := b.loader.Open(b.path)
	if _, err := b.options.ReadFile(file.Beside(b.doc.Brain.Value)); errors.Is(err, fs.ErrNotExist) {
		b.Errorf(b.doc.Brain.Pos, "there is no file %s; give a path from this file's folder, or the name of one of the game's brains", file.Beside(b.doc.Brain.Value))
		return defs
	}
	own := file.Brain(b.doc.Brain)
	if own == nil {
		return defs
	}
	b.doc.Brain.Value = own.Name
	return append(slices.DeleteFunc(defs, func(def *host.Definition) bool { return source.Name(def.Name) == source.Name(own.Name) }), own)
}

func (b *builder) compileBrains() {
	nodeMocks := b.sortMocks()
	for _, def := range b.definitions() {
		if _, err := b.Brain(def.Name); err == nil {
			b.Errorf(def.Pos, "two of the game's brains are called %s", def.Name)
		}
		b.programs = append(b.programs, host.Public(b.Compile(def)))
	}
	b.loader.CheckRest(b.Compiler)
	tasks := source.Names(b.Registry.Tasks(), func(t *host.NodeType) string { return t.Name })
	gamefiles.CheckMocks(b.Report, nodeMocks, slices.Collect(tasks), b.programs...)
	if name := b.doc.Brain; name.Value != "" && !b.Failed() {
		var err error
		b.alone, err = b.Brain(name.Value)
		if err != nil {
			b.Errorf(name.Pos, "%v", err)
		}
	}
	// Expectations see the world as it is, and know names that brains do not.
	b.StandIns = nil
	b.TaskStandIns = nil
	b.Cast = map[string]*host.Role{}
}

// sortMocks tells the compiler of them all, and returns those that can only be of named nodes.
func (b *builder) sortMocks() (ofNodes []gamefiles.Mock) {
	b.StandIns = map[string]host.Call{}
	b.TaskStandIns = map[string]host.Call{}
	b.Results = map[string]code{}
	decoder := source.Decoder{Report: b.Report}
	functions := source.Names(b.Registry.Functions(), func(f *host.Function) string { return f.Name })
	for _, mock := range slices.Concat(b.doc.Mocks, gamefiles.ReadMocks(b.Report, b.options.Mock)) {
		name, isCall := strings.CutSuffix(strings.TrimSpace(mock.Name.Value), "()")
		isFunction := slices.Contains(slices.Collect(source.Names(slices.Collect(functions), source.Word)), source.Word(name))
		switch task := b.Registry.Task(name); {
		case isCall && isFunction:
			b.Results[source.Word(name)] = decoder.Code(mock.Value, mock.Name.Value)
		case isCall:
			b.Unknown("function", source.Text{Value: name, Pos: mock.Name.Pos}, functions)
		case task != nil && task.Name == name: // spelt otherwise, as Die is, it is a node's name
			b.TaskStandIns[source.Word(name)] = gamefiles.StandIn(mock)
		case isFunction && name == strings.ToLower(name):
			b.Errorf(mock.Name.Pos, "%s is a function; mock it as %[1]s()", name)
		default:
			b.StandIns[source.Name(name)] = gamefiles.StandIn(mock)
			ofNodes = append(ofNodes, mock)
		}
	}
	return ofNodes
}

// readSettings takes what the test file sets, and nothing else declares, for the file's own.
func (b *builder) readSettings() {
	b.own = slices.Clone(b.rules.Params)
	for _, set := range b.inFile {
		if set.brain == "" && b.reached(set) == nil {
			b.own = append(b.own, set.Param)
		}
	}
	for _, p := range b.rules.Params {
		b.Params.Put(p)
	}
	var err error
	b.given, err = settings{}.with(b.options.Set...)
	b.Add(err)
	b.Add(b.check(b.settingsAfter(0)))
}

// survey starts a world, to learn the names of its agents and its values.
func (b *builder) survey() error {
	for _, p := range b.programs {
		b.Cast[source.Name(p.Name)] = &host.Role{Name: p.Name, Open: true, Program: host.ProgramOf(p)}
	}
	if b.alone != nil || b.rules.Start == nil {
		return nil
	}
	run, err := b.begin(b.start)
	if err != nil {
		return err
	}
	for a := range run.crowd.Actors() {
		name, _, _ := strings.Cut(run.crowd.Name(a), "[")
		if b.Cast[source.Name(name)] == nil {
			b.Cast[source.Name(name)] = &host.Role{Name: name, Open: true, Program: host.ProgramOf(run.crowd.Program(a))}
		}
	}
	b.agents = run.crowd.Len()
	return run.guard(func() error {
		b.values = slices.Sorted(maps.Keys(run.world.Values()))
		return nil
	})
}

// compileChecks adds a metric for each of the game's values, after the file's own.
func (b *builder) compileChecks() {
	usual := append(slices.Clone(b.values), secondsName)
	for _, name := range b.values {
		if !expr.IsName(name) || slices.Contains([]string{"won", "lost", "time", "self", "it", "none", "true", "false", secondsName}, source.Name(name)) {
			b.Errorf(source.Pos{File: b.rules.Name}, "a value cannot be called %q: it is letters, digits and _, and means nothing else in expressions", name)
			return
		}
	}
	if b.alone == nil && b.rules.CanWin || b.doc.Win.IsSet() {
		usual = append(usual, "won")
	}
	if b.alone == nil && b.rules.CanLose || b.doc.Lose.IsSet() {
		usual = append(usual, "lost")
	}
	decl := b.doc.Decl
	for _, name := range usual {
		if !slices.ContainsFunc(decl.Metrics, func(m source.Named[checks.MetricDecl]) bool { return source.Name(m.Name.Value) == source.Name(name) }) {
			text := source.Text{Value: name, Pos: source.Pos{File: b.rules.Name}}
			decl.Metrics = append(decl.Metrics, source.Named[checks.MetricDecl]{Name: text, Value: checks.MetricDecl{Final: code(text)}})
		}
	}
	b.ownEnds = checks.Outcome{Won: !decl.Win.IsSet(), Lost: !decl.Lose.IsSet()}
	b.checks, _ = checks.Compile(b.Compiler, &decl, append(slices.Clone(b.values), secondsName), b.tick)
}

func (b *builder) tick(written code, otherwise ai.Tick) ai.Tick {
	return ai.Tick(gamefiles.FixedAny(b.fixed, written, ai.Duration(otherwise)))
}

func (b *builder) finish() {
	if b.Failed() {
		return
	}
	b.NoteGoNames()
	for _, key := range b.rules.Keys {
		b.NoteUse(key)
	}
	for _, event := range b.rules.Events {
		b.NoteSent(ai.EventNamed(event))
	}
	b.Finish()
	b.checkRead()
	for entries := range len(b.timeline) + 1 {
		if entries == 0 || b.timeline[entries-1].settings != nil {
			b.Add(b.accepts(b.settingsAfter(entries)))
		}
	}
	b.warnings = b.Warnings()
}

// checkRead refuses a parameter of the file's own that nothing reads, as it is a slip.
func (b *builder) checkRead() {
	read := slices.Concat(slices.Collect(b.checks.Program.Reads()), slices.Collect(b.actions.Reads()))
	for _, p := range b.programs {
		read = slices.AppendSeq(read, host.ProgramOf(p).Reads())
	}
	ofFile := b.own[len(b.rules.Params):]
	others := shelf{programs: b.programs, own: b.rules.Params}
	for _, p := range ofFile {
		if !slices.Contains(read, source.Name(p.Name.Value)) {
			b.Unknown("parameter", p.Name, source.Names(others.Declared(), func(p ai.Param) string { return p.Name.Value }))
		}
	}
}
