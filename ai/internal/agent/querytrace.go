package agent

import (
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
)

func (s *survey) trace(winner int) {
	c := s.c
	part := c.part
	record := Record{Kind: QueryRecord, Part: c.cohort.program.Parts[part], Text: s.Into.Key.Name}
	if winner >= 0 {
		s.visit(winner)
		record.Value = s.Item.Eval(c)
	}
	if c.crowd.explains {
		record.Choice = s.explain(winner)
	}
	c.part = part
	c.Trace(record)
}

// explain looks at every item, even those that the query had no need to.
func (s *survey) explain(winner int) *outline.Choice {
	const most = 1000
	choice := &outline.Choice{Count: s.length, Winner: min(winner, most), Top: s.top, IsScored: s.Score != nil}
	for i := range min(s.length, most) {
		choice.Candidates = append(choice.Candidates, s.judge(i))
	}
	if winner >= most {
		choice.Candidates = append(choice.Candidates, s.judge(winner))
	}
	return choice
}

func (s *survey) judge(index int) (item outline.Candidate) {
	var fault error
	item.Failed = "a test or a score that faults"
	defer s.c.Catch(&fault)
	s.visit(index)
	item.Value = value.Printed(s.Item.Eval(s.c))
	if test := s.failed(s.Tests); test != nil {
		item.Failed = test.Text
		return item
	}
	if holder := s.holder(); holder != value.None {
		item.Holder = s.c.crowd.Name(holder)
	}
	if s.Score != nil {
		item.Score = s.Score(s.c)
	}
	item.Failed = ""
	if !isInReach(item.Score) {
		item.Failed = s.ScoreText + ", which was minus infinity"
	}
	return item
}
