package outline

import "github.com/btarena/arena/ai/internal/value"

// Choice is what a query has found of each candidate.
type Choice struct {
	// Candidates has the first thousand of the list, and the winner. Count is the length of the whole list.
	Candidates []Candidate
	Count      int
	// Winner is a place in Candidates, or -1.
	Winner int
	// Top is among how many of the best it picks.
	Top      int
	IsScored bool
}

// Candidate is one item of a query's list.
type Candidate struct {
	// Value is an ai.Value.
	Value value.Value
	Score float64
	// It is out if it has Failed a test, given as it is written, or if another agent is its Holder.
	Failed, Holder string
}

// IsOut reports whether the candidate could not have won.
func (c *Candidate) IsOut() bool { return c.Failed != "" || c.Holder != "" }
