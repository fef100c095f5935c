package owngame

import (
	"io"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/internal/checks"
)

// solitude is the world of a brain that has none.
type solitude struct{ crowd *ai.Crowd }

func newSolitude(r *Run) (World, error) {
	crowd := r.NewCrowd(nil)
	_, err := crowd.Add(ai.Spawn{Name: r.game.alone.Name, Program: r.game.alone})
	return solitude{crowd}, err
}

func (s solitude) Step(string) error        { return s.crowd.Tick() }
func (solitude) Values() map[string]float64 { return nil }
func (solitude) Outcome() checks.Outcome    { return checks.Outcome{} }
func (solitude) Hash() uint64               { return 0 }
func (solitude) Save(io.Writer) error       { return nil }
func (solitude) Load(io.Reader) error       { return nil }
