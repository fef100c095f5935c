package scenario

import (
	"bufio"
	"encoding/json"
	"io"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
)

// JSONValue is an [ai.Value] as Arena's JSON has it: null if unset, "inf" if infinite.
type JSONValue ai.Value

// MarshalJSON implements [json.Marshaler].
func (v JSONValue) MarshalJSON() ([]byte, error) { return AppendJSON(nil, ai.Value(v)), nil }

// AppendJSON writes a value as [JSONValue] does.
func AppendJSON(out []byte, v ai.Value) []byte {
	switch {
	case v.Kind == ai.Invalid || v.IsUnset() || v.Kind == ai.Float && math.IsNaN(v.Float):
		return append(out, "null"...)
	case v.Kind == ai.Float && math.IsInf(v.Float, 0):
		return strconv.AppendQuote(out, v.String())
	case v.Kind == ai.Vec:
		return appendList(out, []float64{v.Vec.X, v.Vec.Y})
	case v.Kind == ai.Points:
		return appendList(out, v.Points)
	case v.Kind <= ai.Float:
		return append(out, v.String()...)
	}
	text, _ := json.Marshal(v.Word) // a string always marshals
	return append(out, text...)
}

func appendList[T float64 | gmath.Vec](out []byte, items []T) []byte {
	out = append(out, '[')
	for i, item := range items {
		if i > 0 {
			out = append(out, ',')
		}
		out = AppendJSON(out, ai.ValueOf(item))
	}
	return append(out, ']')
}

type resultJSON struct {
	Scenario string               `json:"scenario"`
	Seed     uint64               `json:"seed"`
	Ticks    ai.Tick              `json:"ticks"`
	Hash     string               `json:"hash"`
	Won      bool                 `json:"won"`
	Lost     bool                 `json:"lost"`
	Params   map[string]JSONValue `json:"params"`
	Metrics  map[string]JSONValue `json:"metrics"`
}

type pawnJSON struct {
	Name       string               `json:"name"`
	Position   JSONValue            `json:"position"`
	Height     float64              `json:"height"`
	Color      string               `json:"color"`
	Jumps      int32                `json:"jumps"`
	Health     float64              `json:"health"`
	Facing     JSONValue            `json:"facing"`
	Despawned  bool                 `json:"despawned,omitempty"`
	State      string               `json:"state"`
	Blackboard map[string]JSONValue `json:"blackboard"`
}

// WriteJSON writes the world as it is now, with a line for each pawn if wanted.
func (r *Run) WriteJSON(w io.Writer, withPawns bool) error {
	head, err := r.result()
	if err != nil {
		return err
	}
	text, err := json.Marshal(head)
	if err != nil {
		return err
	}
	// The pawns are streamed, because there may be millions.
	out := bufio.NewWriter(w)
	text = text[:len(text)-1]
	if withPawns {
		text = append(text, `,"pawns":[`...)
		for a := range ai.Actor(r.World.Crowd.Len()) {
			if a > 0 {
				text = append(text, ',')
			}
			if _, err := out.Write(append(text, '\n')); err != nil {
				return err
			}
			if text, err = json.Marshal(r.pawnResult(a)); err != nil {
				return err
			}
		}
		text = append(text, ']')
	}
	if _, err := out.Write(append(text, "}\n"...)); err != nil {
		return err
	}
	return out.Flush()
}

func (r *Run) result() (resultJSON, error) {
	result := resultJSON{
		Scenario: r.Name, Seed: r.World.Seed, Ticks: r.World.Now(), Hash: r.World.Hash().String(),
		Won: r.Outcome.Won, Lost: r.Outcome.Lost, Params: map[string]JSONValue{}, Metrics: map[string]JSONValue{},
	}
	for _, param := range r.Params() {
		result.Params[param.Name.Value] = JSONValue(param.Value)
	}
	for _, pawn := range slices.Sorted(maps.Keys(r.settings.ofPawn)) {
		for _, param := range r.settings.ofPawn[pawn] {
			result.Params[r.cast[pawn].Name+"."+param.Name.Value] = JSONValue(param.Value)
		}
	}
	metrics, err := r.Metrics()
	for _, m := range metrics {
		result.Metrics[m.Name] = JSONValue(ai.ValueOf(m.Value))
	}
	return result, err
}

func (r *Run) pawnResult(a ai.Actor) pawnJSON {
	c := r.World.Controller(a)
	p, board := c.Pawn(), c.Blackboard()
	result := pawnJSON{
		Name: c.Name(), Position: JSONValue(ai.ValueOf(p.Pos)), Height: p.Height(r.World.Now()), Color: p.Color.String(),
		Jumps: p.Jumps, Health: p.Health, Facing: JSONValue(ai.ValueOf(p.Facing)), Despawned: p.Gone,
		State: c.State(), Blackboard: map[string]JSONValue{},
	}
	for _, key := range board.Keys() {
		result.Blackboard[key.Name] = JSONValue(board.Get(key.Name))
	}
	return result
}
