package inspect_test

import (
	"fmt"
	"log"
	"os"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/brainfile"
	"github.com/btarena/arena/ai/bt"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/ai/outline"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// sentry returns a crowd of one, which rests until its Distance is below 400.
func sentry() *ai.Crowd {
	brain, err := brainfile.Read("sentry.yaml", `blackboard: {Distance: {type: int, value: 900}}
tree:
  selector:
    - {name: Chase, when: Distance < 400, abort: both, wait: 2s}
    - {name: Rest, wait: forever}`, bt.NewRegistry())
	check(err)
	crowd := ai.NewCrowd(1, nil)
	_, err = crowd.Add(ai.Spawn{Name: "sentry", Program: brain})
	check(err)
	return crowd
}

func ExampleWitness_Why() {
	crowd := sentry()
	witness := inspect.NewWitness(crowd, 0)
	crowd.Trace(witness.Note)
	check(crowd.Tick())
	check(crowd.Blackboard(0).Set("Distance", ai.ValueOf(388)))
	check(crowd.Tick())
	fmt.Print(witness.Why())
	// Output:
	// sentry has been in Chase since 0.02 s.
	// It interrupted Rest when Distance (388) fell below 400.
	// It is running Chase, with 2 s left.
}

func ExampleAgent() {
	crowd := sentry()
	check(crowd.Tick())
	agent, err := inspect.Find(crowd, "sentry")
	check(err)
	chase := agent.Outline().Find(outline.NodePart, "Chase")[0]
	fmt.Println(agent.Active(chase))
	fmt.Println(inspect.Values(agent.Readings(chase)))
	// Output:
	// false
	// Distance = 900
}

func ExampleTraceWriter() {
	crowd := sentry()
	trace := inspect.NewTraceWriter(os.Stdout, crowd)
	crowd.Trace(trace.Write)
	check(crowd.Tick())
	check(trace.Err())
	// Output:
	// {"tick":0,"pawn":"sentry","kind":"start","node":"selector"}
	// {"tick":0,"pawn":"sentry","kind":"blocked","node":"Chase"}
	// {"tick":0,"pawn":"sentry","kind":"start","node":"Rest"}
}

func ExampleCoverage() {
	var coverage inspect.Coverage
	crowd := sentry()
	done := coverage.Watch(crowd)
	check(crowd.Tick())
	done()
	fmt.Print(coverage.Report())
	// Output:
	// sentry.yaml:4:7: Chase wait never started
	// sentry.yaml:4:27: Distance < 400 was never true
	// coverage: 2 of 3 nodes, 1 of 2 condition outcomes
}

func ExampleMermaid() {
	fmt.Print(inspect.Mermaid(sentry().Program(0)))
	// Output:
	// flowchart TD
	//   n1["selector"]
	//   n2["Chase<br>wait 2s<br>when Distance #60; 400<br>abort both"]
	//   n3["Rest<br>wait forever"]
	//   n1 --> n2
	//   n1 --> n3
}
