package bt

import (
	"fmt"

	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/compile"
	"github.com/btarena/arena/ai/internal/value"
)

// resuming is a sequence with resume: true.
type resuming struct {
	*series
	// aborted has a mark for each child, so that it follows that child into a changed brain.
	aborted []agent.Slot[bool]
}

func newResuming(s *compile.Scope, sequence *series) *resuming {
	r := &resuming{series: sequence}
	for i, st := range sequence.steps {
		r.aborted = append(r.aborted, compile.Remembered[bool](s, fmt.Sprint("aborted ", i), "aborted", st.part))
	}
	return r
}

func (r *resuming) Start(c *agent.Context) value.Status {
	for i, mark := range r.aborted {
		if *mark.Of(c) {
			*mark.Of(c) = false
			c.Note(agent.Moved | agent.Unsettled) // the next start is from the first
			return r.from(c, i)
		}
	}
	return r.from(c, 0)
}

func (r *resuming) Abort(c *agent.Context) {
	*r.aborted[*r.current.Of(c)].Of(c) = true
	r.series.Abort(c)
}
