//go:build !js

package cmdline

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/game/sweep"
)

type candidateJSON struct {
	Params    map[string]float64              `json:"params"`
	Metrics   map[string]inspect.JSONValue    `json:"metrics"`
	Margins   map[string]inspect.JSONValue    `json:"margins"`
	Intervals map[string][2]inspect.JSONValue `json:"intervals"`
	Samples   map[string]int                  `json:"samples"`
	Runs      int                             `json:"runs"`
	Stopped   int                             `json:"stopped"`
}

type goalJSON struct {
	Goal   string       `json:"goal"`
	Result sweep.Result `json:"result"`
}

type tradeOffJSON struct {
	GivesUp string `json:"gives_up"`
	*candidateJSON
}

type tunedJSON struct {
	*candidateJSON
	Met      bool           `json:"met"`
	Goals    []goalJSON     `json:"goals"`
	Below    *candidateJSON `json:"below,omitempty"`
	Above    *candidateJSON `json:"above,omitempty"`
	Conflict []tradeOffJSON `json:"conflict,omitempty"`
}

func answerJSON(t *sweep.Tuning, answer *sweep.Answer) tunedJSON {
	out := tunedJSON{candidateJSON: newCandidateJSON(t, &answer.Confirmed), Met: answer.Met}
	for _, v := range answer.Verdicts {
		out.Goals = append(out.Goals, goalJSON{v.Goal.String(), v.Result})
		if out.Below == nil && out.Above == nil {
			out.Below = newCandidateJSON(t, v.Below)
			out.Above = newCandidateJSON(t, v.Above)
		}
	}
	for _, trade := range answer.Conflict {
		out.Conflict = append(out.Conflict, tradeOffJSON{trade.GivesUp.String(), newCandidateJSON(t, trade.Candidate)})
	}
	return out
}

func newCandidateJSON(t *sweep.Tuning, c *sweep.Candidate) *candidateJSON {
	if c == nil {
		return nil
	}
	out := &candidateJSON{
		Params: map[string]float64{}, Metrics: map[string]inspect.JSONValue{}, Margins: map[string]inspect.JSONValue{},
		Intervals: map[string][2]inspect.JSONValue{}, Samples: map[string]int{}, Runs: c.Runs(), Stopped: c.Errors,
	}
	for i, r := range t.Ranges {
		out.Params[r.Name] = c.Values[i]
	}
	out.add(sweep.Passed, c.Passed)
	for i, name := range t.Scenario.About().Metrics {
		out.add(name, c.Metrics[i])
	}
	return out
}

func (c *candidateJSON) add(name string, e sweep.Estimate) {
	number := func(x float64) inspect.JSONValue { return inspect.JSONValue(ai.ValueOf(x)) }
	low, high := e.Interval()
	c.Metrics[name] = number(e.Mean())
	c.Margins[name] = number(e.Margin())
	c.Intervals[name] = [2]inspect.JSONValue{number(low), number(high)}
	c.Samples[name] = e.Samples
}
