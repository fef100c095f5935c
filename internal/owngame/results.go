package owngame

import (
	"encoding/json"
	"fmt"
	"io"
	"iter"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/checks"
	"github.com/btarena/arena/internal/digest"
)

// observe ends a tick.
func (r *Run) observe() error {
	if !r.game.checks.WatchesTicks() {
		r.now++
		return nil
	}
	at, err := r.moment(r.now + 1)
	if err == nil {
		err = r.ledger.Observe(at)
	}
	if err == nil {
		r.outcome = at.Outcome
		r.now++
	}
	return err
}

func (r *Run) moment(now ai.Tick) (*checks.Moment, error) {
	values := r.world.Values()
	r.values = r.values[:0]
	for _, name := range r.game.values {
		value, given := values[name]
		if !given {
			return nil, fmt.Errorf("the game's Values no longer has %s; it must give the same names all through", name)
		}
		r.values = append(r.values, value)
	}
	if len(values) != len(r.game.values) {
		return nil, fmt.Errorf("the game's Values has more than the %q that it began with; it must give the same names all through", r.game.values)
	}
	r.values = append(r.values, now.Seconds())
	return &checks.Moment{Start: r.start, Now: now, Outcome: r.outcome, Values: r.values}, nil
}

func (r *Run) latest() (at *checks.Moment, err error) {
	err = r.guard(func() error {
		at, err = r.moment(r.now)
		return err
	})
	return at, err
}

// Values implements [sim.Run].
func (r *Run) Values() []sim.Value {
	values := []sim.Value{{Name: "won", Value: ai.ValueOf(r.outcome.Won)}, {Name: "lost", Value: ai.ValueOf(r.outcome.Lost)}}
	if at, err := r.latest(); err == nil { // otherwise the metrics say why not
		for i, name := range r.game.values {
			values = append(values, sim.Value{Name: name, Value: ai.ValueOf(at.Values[i])})
		}
	}
	return values
}

// Metrics implements [sim.Run].
func (r *Run) Metrics() ([]sim.Metric, error) {
	at, err := r.latest()
	if err != nil {
		return nil, err
	}
	return r.ledger.Metrics(at)
}

// Failures implements [sim.Judge].
func (r *Run) Failures() ([]*sim.Failure, error) {
	at, err := r.latest()
	if err != nil {
		return nil, err
	}
	return r.ledger.Failures(at)
}

// Failed yields the expectations that have failed so far, without judging the rest.
func (r *Run) Failed() iter.Seq[*sim.Failure] { return r.ledger.Failed() }

// Probe compiles an expression.
func (r *Run) Probe(expression source.Code) (*checks.Probe, error) {
	return r.ledger.Probe(expression, r.latest)
}

// HashWorld implements [sim.Hasher].
func (r *Run) HashWorld(crowd uint64) sim.Hash {
	d := digest.Digest(crowd)
	if at, err := r.latest(); err == nil {
		for _, value := range at.Values {
			d.Add(digest.Bits(value))
		}
	}
	d.Add(r.world.Hash())
	return sim.Hash(d)
}

type resultJSON struct {
	Game    string                       `json:"game"`
	Seed    uint64                       `json:"seed"`
	Ticks   ai.Tick                      `json:"ticks"`
	Hash    string                       `json:"hash"`
	Won     bool                         `json:"won"`
	Lost    bool                         `json:"lost"`
	Params  map[string]inspect.JSONValue `json:"params"`
	Metrics map[string]inspect.JSONValue `json:"metrics"`
	Agents  []agentJSON                  `json:"agents,omitempty"`
}

type agentJSON struct {
	Name       string                       `json:"name"`
	Brain      string                       `json:"brain"`
	State      string                       `json:"state"`
	Blackboard map[string]inspect.JSONValue `json:"blackboard"`
}

// WriteJSON writes the run as it is now, with its agents if they are wanted.
func (r *Run) WriteJSON(w io.Writer, withAgents bool) error {
	metrics, err := r.Metrics()
	if err != nil {
		return err
	}
	result := resultJSON{
		Game:    r.game.rules.Name,
		Seed:    r.start.Seed,
		Ticks:   r.now,
		Hash:    sim.HashOf(r).String(),
		Won:     r.outcome.Won,
		Lost:    r.outcome.Lost,
		Params:  map[string]inspect.JSONValue{},
		Metrics: map[string]inspect.JSONValue{},
	}
	for _, p := range r.Params() {
		result.Params[p.Name.Value] = inspect.JSONValue(p.Value)
	}
	for _, m := range metrics {
		result.Metrics[m.Name] = inspect.JSONValue(ai.ValueOf(m.Value))
	}
	for a := range r.crowd.Actors() {
		if withAgents {
			result.Agents = append(result.Agents, describe(inspect.Agent{Crowd: r.crowd, Actor: a}))
		}
	}
	return json.NewEncoder(w).Encode(result)
}

func describe(a inspect.Agent) agentJSON {
	board := a.Crowd.Blackboard(a.Actor)
	keys := map[string]inspect.JSONValue{}
	for _, key := range board.Keys() {
		keys[key.Name] = inspect.JSONValue(board.Value(key))
	}
	return agentJSON{a.Label(), a.Crowd.Program(a.Actor).Name, a.Crowd.State(a.Actor), keys}
}
