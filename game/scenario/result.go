package scenario

import (
	"bufio"
	"encoding/json"
	"io"
	"maps"
	"slices"
	"strconv"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/inspect"
)

type resultJSON struct {
	Scenario string                       `json:"scenario"`
	Seed     uint64                       `json:"seed"`
	Ticks    ai.Tick                      `json:"ticks"`
	Hash     string                       `json:"hash"`
	Won      bool                         `json:"won"`
	Lost     bool                         `json:"lost"`
	Params   map[string]inspect.JSONValue `json:"params"`
	Metrics  map[string]inspect.JSONValue `json:"metrics"`
	Doors    map[string]string            `json:"doors,omitempty"`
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
	out := bufio.NewWriterSize(w, 1<<16)
	text = text[:len(text)-1]
	if withPawns {
		text = append(text, `,"pawns":[`...)
		comma := ""
		for a := range r.World.Crowd.Actors() {
			text = append(text, comma...)
			comma = ","
			if _, err := out.Write(append(text, '\n')); err != nil {
				return err
			}
			text = r.appendPawn(text[:0], a)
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
		Won: r.Outcome.Won, Lost: r.Outcome.Lost, Params: map[string]inspect.JSONValue{}, Metrics: map[string]inspect.JSONValue{},
	}
	for _, param := range r.Params() {
		result.Params[param.Name.Value] = inspect.JSONValue(param.Value)
	}
	for _, pawn := range slices.Sorted(maps.Keys(r.settings.ofPawn)) {
		for _, param := range r.settings.ofPawn[pawn] {
			result.Params[r.cast[pawn].Name+"."+param.Name.Value] = inspect.JSONValue(param.Value)
		}
	}
	result.Doors = map[string]string{}
	for i, door := range r.fixtures.Doors {
		result.Doors[door.Name] = r.World.Stage.Door(i).String()
	}
	metrics, err := r.Metrics()
	for _, m := range metrics {
		result.Metrics[m.Name] = inspect.JSONValue(ai.ValueOf(m.Value))
	}
	return result, err
}

// appendPawn does without reflection, which would take longer than the run.
func (r *Run) appendPawn(out []byte, a ai.Actor) []byte {
	c := r.World.Controller(a)
	p, board := c.Pawn(), c.Blackboard()
	out = inspect.AppendText(append(out, `{"name":`...), c.Name())
	out = inspect.AppendPoint(append(out, `,"position":`...), p.Pos)
	out = inspect.AppendNumber(append(out, `,"height":`...), p.Height(r.World.Now()))
	out = inspect.AppendText(append(out, `,"color":`...), p.Color.String())
	out = strconv.AppendInt(append(out, `,"jumps":`...), int64(p.Jumps), 10)
	out = inspect.AppendNumber(append(out, `,"health":`...), p.Health)
	out = inspect.AppendPoint(append(out, `,"facing":`...), p.Facing)
	if p.Gone {
		out = append(out, `,"despawned":true`...)
	}
	out = append(inspect.AppendText(append(out, `,"state":`...), c.State()), `,"blackboard":{`...)
	for i, key := range board.Keys() {
		if i > 0 {
			out = append(out, ',')
		}
		out = inspect.AppendJSON(append(inspect.AppendText(out, key.Name), ':'), board.Value(key))
	}
	return append(out, "}}"...)
}
