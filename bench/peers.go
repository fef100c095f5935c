package main

import (
	"fmt"

	gobt "github.com/joeycumines/go-behaviortree"
	b3 "github.com/magicsea/behavior3go"
	b3config "github.com/magicsea/behavior3go/config"
	b3core "github.com/magicsea/behavior3go/core"
	b3loader "github.com/magicsea/behavior3go/loader"
)

// The peers get every advantage: pawns are plain structs, and no blackboard is used.

type nodes = []gobt.Node

// closure is a node without the bookkeeping of gobt.New, which is the fastest kind.
func closure(tick gobt.Tick, children ...gobt.Node) gobt.Node {
	return func() (gobt.Tick, nodes) { return tick, children }
}

func status(ok bool) gobt.Status {
	if ok {
		return gobt.Success
	}
	return gobt.Failure
}

// b3Tree builds one behavior3go tree, which all pawns share.
type b3Tree struct {
	config b3config.BTTreeCfg
}

// b3Leaf is an action that calls the function among its properties.
type b3Leaf struct {
	b3core.Action
	run func(target any) b3.Status
}

func (l *b3Leaf) Initialize(config *b3config.BTNodeCfg) {
	l.Action.Initialize(config)
	l.run = config.Properties["run"].(func(any) b3.Status)
}

func (l *b3Leaf) OnTick(tick *b3core.Tick) b3.Status { return l.run(tick.GetTarget()) }

func (t *b3Tree) add(node b3config.BTNodeCfg) string {
	if t.config.Nodes == nil {
		t.config.Nodes = map[string]b3config.BTNodeCfg{}
	}
	node.Id = fmt.Sprint(len(t.config.Nodes))
	t.config.Nodes[node.Id] = node
	return node.Id
}

func (t *b3Tree) composite(name string, children ...string) string {
	return t.add(b3config.BTNodeCfg{Name: name, Children: children})
}

func b3Do[P any](t *b3Tree, run func(*P) gobt.Status) string {
	statuses := [...]b3.Status{gobt.Running: b3.RUNNING, gobt.Success: b3.SUCCESS, gobt.Failure: b3.FAILURE}
	call := func(target any) b3.Status { return statuses[run(target.(*P))] }
	return t.add(b3config.BTNodeCfg{Name: "Leaf", Properties: map[string]any{"run": call}})
}

// b3Crowd returns the function that ticks the tree for every pawn.
func b3Crowd[P any](t *b3Tree, root string, pawns []P) func() {
	t.config.Root = root
	custom := b3.NewRegisterStructMaps()
	custom.Register("Leaf", new(b3Leaf))
	tree := b3loader.CreateBevTreeFromConfig(&t.config, custom)
	boards := make([]*b3core.Blackboard, len(pawns))
	for i := range boards {
		boards[i] = b3core.NewBlackboard()
	}
	return func() {
		for i := range pawns {
			tree.Tick(&pawns[i], boards[i])
		}
	}
}

// closureCrowd returns the function that ticks a go-behaviortree for every pawn.
func closureCrowd[P any](pawns []P, build func(*P) gobt.Node) func() {
	trees := make([]gobt.Node, len(pawns))
	for i := range trees {
		trees[i] = build(&pawns[i])
	}
	return func() {
		for _, tree := range trees {
			must(tree.Tick())
		}
	}
}
