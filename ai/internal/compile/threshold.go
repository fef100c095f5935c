package compile

import (
	"slices"

	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/value"
)

// noteUse counts a read or a write of a key, unless it is a leading service's.
func (s *Scope) noteUse(key *agent.Entry) {
	if !s.sensing {
		key.Uses++
	}
}

// noteThreshold turns the use just counted into a comparison with a constant or a parameter.
func (s *Scope) noteThreshold(key *agent.Entry, with agent.Term) {
	if s.sensing {
		return
	}
	t := agent.Threshold{Param: agent.ParamOffset(with.Param - 1), IsParam: true}
	if with.Const {
		t = agent.Threshold{Constant: value.Encode(with.Eval(nil))[0]}
	}
	key.Uses--
	if !slices.Contains(key.Thresholds, t) {
		key.Thresholds = append(key.Thresholds, t)
	}
}
