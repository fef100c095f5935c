package brainfile_test

import (
	"errors"
	"fmt"
	"log"
	"testing/fstest"

	"github.com/btarena/arena/ai/brainfile"
	"github.com/btarena/arena/ai/bt"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/ai/source"
)

// An embed.FS works the same way. A path in a brain is relative to its own file.
func ExampleLoadFS() {
	files := fstest.MapFS{
		"brains/guard.yaml":  {Data: []byte("tree: {name: Duty, run: patrol.yaml}")},
		"brains/patrol.yaml": {Data: []byte("tree: {name: Pause, wait: 2s}")},
	}
	brain, err := brainfile.LoadFS(files, "brains/guard.yaml", bt.NewRegistry())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(brain.Outline().Names(outline.NodePart))
	// Output: [Duty Pause]
}

// All the mistakes are listed at once, each with its place.
func ExampleRead() {
	_, err := brainfile.Read("guard.yaml", `blackboard: {Ammo: int}
tree:
  sequence:
    - check: Amo > 0
    - wiat: 1s`, bt.NewRegistry())
	problems, _ := errors.AsType[source.Problems](err)
	for _, p := range problems {
		fmt.Println(p.Pos.Line, p.Message)
	}
	// Output:
	// 4 unknown name "Amo"; did you mean "Ammo"?
	// 5 unknown key or node type "wiat"; did you mean "wait"?
}
