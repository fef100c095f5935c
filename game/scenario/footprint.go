package scenario

import "github.com/btarena/arena/internal/headroom"

// footprint is about the most memory that a run takes, with its neighbour searches and its garbage.
func (s *Scenario) footprint() int64 {
	const eachPawn, eachTile = 200, 8
	return int64(s.StateBytes())*9/8 + int64(s.Pawns())*eachPawn + int64(s.Map.Columns)*int64(s.Map.Rows)*eachTile
}

func (b *builder) checkMemory() {
	if err := headroom.Check(b.footprint()); err != nil && !b.Failed() {
		b.Errorf(b.files.doc.Pos, "the scenario, with its %d pawns, %v", b.Pawns(), err)
	}
}
