package owngame

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/internal/gamefiles"
)

// entry is one entry of the timeline, compiled.
type entry struct {
	at       ai.Tick
	pos      source.Pos
	input    string // if it has any
	settings settings

	role          *host.Role // if it acts on agents
	index         int        // in that role, or -1 for all
	writes        []write
	event         *ai.Event
	payload, from host.Term
}

type write struct {
	key   string
	value host.Term
}

// noInput is the JSON for an input's zero value.
const noInput = "null"

func (b *builder) compileTimeline() {
	scope := b.Observing(true)
	b.actions = scope.Program()
	var releases []entry
	for _, decl := range b.doc.Timeline {
		e := entry{at: b.tick(decl.At, 0), pos: decl.Pos, input: b.input(decl)}
		for _, p := range decl.Params {
			set, err := parseSetting(p.Name, p.Value.Value)
			b.Add(err)
			e.settings = append(e.settings, set)
		}
		if decl.For.IsSet() {
			releases = append(releases, entry{at: e.at.Add(ai.Duration(max(1, b.tick(decl.For, 1)))), input: noInput})
		}
		switch acts := decl.Set != nil || decl.Send.Value != ""; {
		case acts && b.aim(&e, decl):
			b.act(&e, decl, scope)
		case acts:
		case decl.Agent.Value != "" || decl.Payload.IsSet() || decl.From.IsSet():
			b.Errorf(decl.Pos, "agent goes with set or send, and payload and from with send")
		case decl.Input == nil && decl.Params == nil:
			b.Errorf(decl.Pos, "this entry does nothing; give it input, params, set or send")
		}
		b.timeline = append(b.timeline, e)
	}
	b.timeline = append(releases, b.timeline...) // so that the next input wins on the same tick
	slices.SortStableFunc(b.timeline, func(x, y entry) int { return cmp.Compare(x.at, y.at) })
	if slices.ContainsFunc(b.timeline, func(e entry) bool { return e.input != "" }) { // the bot does not play
		b.timeline = slices.Insert(b.timeline, 0, entry{input: noInput})
	}
}

func (b *builder) input(decl entryDecl) string {
	switch {
	case decl.Input == nil && decl.For.IsSet():
		b.Errorf(decl.For.Pos, "for goes with input")
	case decl.Input == nil:
	case b.alone != nil || b.rules.Start == nil:
		b.Errorf(decl.Input.Pos, "a brain with no world takes no input")
	default:
		return b.rules.ReadInput(&source.Decoder{Report: b.Report}, decl.Input)
	}
	return ""
}

// aim finds the agents that an entry names.
func (b *builder) aim(e *entry, decl entryDecl) bool {
	who := decl.Agent
	if who.Value == "" && b.alone != nil {
		who.Value = b.alone.Name
	}
	if who.Value == "" {
		b.Errorf(decl.Pos, "set and send need an agent")
		return false
	}
	name, index, indexed := strings.Cut(who.Value, "[")
	e.role = b.Cast[source.Name(name)]
	e.index = -1
	if e.role == nil {
		b.Unknown("agent or brain", source.Text{Value: name, Pos: who.Pos}, slices.Values(slices.Sorted(maps.Keys(b.Cast))))
		return false
	}
	if !indexed {
		return true
	}
	var err error
	e.index, err = strconv.Atoi(strings.TrimSuffix(index, "]"))
	if err != nil || e.index < 0 {
		b.Errorf(who.Pos, "name one of them as %s[0]", name)
	}
	return true
}

func (b *builder) act(e *entry, decl entryDecl, scope *host.Scope) {
	brain := e.role.Program
	for _, w := range decl.Set {
		b.NoteWrite(w.Name.Value)
		if key := brain.Key(w.Name.Value); key != nil {
			e.writes = append(e.writes, write{key.Name, scope.Stored(w.Value, key.Type)})
		} else {
			b.Unknown("key of "+e.role.Name, w.Name, brain.KeyNames())
		}
	}
	if decl.Send.Value == "" {
		if decl.Payload.IsSet() || decl.From.IsSet() {
			b.Errorf(decl.Pos, "payload and from go with send")
		}
		return
	}
	e.event = new(gamefiles.FixedAny(b.fixed, code(decl.Send), ai.Event(0)))
	b.NoteSent(*e.event)
	if decl.Payload.IsSet() {
		e.payload = scope.Stored(decl.Payload, brain.Payloads[*e.event])
	}
	if decl.From.IsSet() {
		e.from = scope.Term(decl.From, ai.Type{Kind: ai.Pawn})
	}
}

func (r *Run) followTimeline() error {
	for timeline := r.game.timeline; r.nextEntry < len(timeline) && timeline[r.nextEntry].at <= r.now; {
		e := &timeline[r.nextEntry]
		r.nextEntry++
		if e.input != "" && !r.isPlayed {
			r.held = e.input
		}
		if e.settings != nil {
			if err := r.enforce(r.game, slices.Concat(r.game.settingsAfter(r.nextEntry), r.given)); err != nil {
				return err
			}
		}
		if e.role != nil {
			if err := r.act(e); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *Run) act(e *entry) (err error) {
	crowd := host.CrowdOf(r.crowd)
	observer, err := crowd.Observe(r.game.actions, r.params)
	if err != nil {
		return err
	}
	c := observer.At(r.now, ai.None)
	defer c.Catch(&err)
	agents := c.AppendCalled(nil, e.role)
	if len(agents) <= max(e.index, 0) {
		return &ai.RunError{Pos: e.pos, Cause: fmt.Sprintf("there is nobody for this entry to act on: %d agents are called %s now", len(agents), e.role.Name)}
	}
	if e.index >= 0 {
		agents = agents[e.index : e.index+1]
	}
	for _, a := range agents {
		c = observer.At(r.now, a)
		for _, w := range e.writes {
			if err := crowd.Blackboard(a).Set(w.key, w.value.Eval(c)); err != nil {
				return &ai.RunError{Pos: e.pos, Pawn: crowd.Label(a), Cause: err.Error()}
			}
		}
		if e.event != nil {
			e.send(crowd, c)
		}
	}
	return nil
}

func (e *entry) send(crowd *host.Crowd, c *host.Context) {
	var payload *ai.Value
	if e.payload.Valid() {
		payload = new(e.payload.Eval(c))
	}
	from := ai.None
	if e.from.Valid() {
		from = e.from.Eval(c).Actor()
	}
	crowd.Send(*e.event, from, c.Self(), payload)
}
