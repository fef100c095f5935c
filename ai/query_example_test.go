package ai_test

import (
	"fmt"
	"log"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/brainfile"
	"github.com/btarena/arena/ai/bt"
)

type Crate struct {
	ID    int
	Worth float64
}

type Depot struct {
	Crates   []Crate
	searches int
}

func (d *Depot) CanReach(crate Crate) bool {
	d.searches++
	return crate.ID != 2
}

// Each porter claims the best crate that it can reach. The worst is never searched for.
func Example_query() {
	crates := ai.Func0("crates", "All that are in the level.", func(c *ai.Context) []Crate { return ai.Host[*Depot](c).Crates })
	reach := ai.Func1("can_reach", "Whether there is a way to it.", func(c *ai.Context, crate Crate) bool { return ai.Host[*Depot](c).CanReach(crate) })
	reach.Cost = 2
	brain, err := brainfile.Read("porter.yaml", `
blackboard: {Load: crate}
tree:
  query: {into: Load, from: crates(), where: can_reach(it), score: it.worth, claim: true}
`, bt.NewRegistry().Add(ai.TypeOf[Crate]("crate"), crates, reach))
	if err != nil {
		log.Fatal(err)
	}
	depot := &Depot{Crates: []Crate{{1, 5}, {2, 90}, {3, 40}, {4, 20}}}
	crowd := ai.NewCrowd(1, depot)
	if _, err := crowd.Add(ai.Spawn{Name: "porter", Count: 2, Program: brain}); err != nil {
		log.Fatal(err)
	}
	if err := crowd.Tick(); err != nil {
		log.Fatal(err)
	}
	for a := range crowd.Actors() {
		fmt.Println(crowd.Name(a), crowd.Blackboard(a).Get("Load"))
	}
	fmt.Println(depot.searches, "searches")
	// Output:
	// porter[0] [3, 40]
	// porter[1] [4, 20]
	// 4 searches
}
