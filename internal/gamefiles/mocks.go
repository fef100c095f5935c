package gamefiles

import (
	"slices"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/brainfile"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/ai/source"
)

// Mock is what is to be replaced, and by what.
type Mock = source.Named[*source.Value]

// ReadMocks reads those of a command line, each "Node=arguments".
func ReadMocks(r *source.Report, texts []string) (mocks []Mock) {
	for _, text := range texts {
		place := source.Pos{File: "--mock " + text}
		name, args, _ := strings.Cut(text, "=")
		mocks = append(mocks, Mock{Name: source.Text{Value: name, Pos: place}, Value: brainfile.Parse(r, place.File, []byte(args))})
	}
	return mocks
}

// StandIn returns the call of the task mock that one stands for.
func StandIn(mock Mock) host.Call {
	args := mock.Value
	if word := source.Word(args.Text); word == "success" || word == "failure" {
		list := &source.Value{Kind: source.List, Pos: args.Pos, Items: []*source.Value{args}}
		args = &source.Value{Kind: source.Map, Pos: args.Pos, Fields: []source.Field{{Name: source.Text{Value: "results", Pos: args.Pos}, Value: list}}}
	}
	return host.Call{Name: source.Text{Value: "mock", Pos: mock.Name.Pos}, Args: args}
}

// StandIns returns the calls that take the place of named nodes; a later mock wins.
func StandIns(mocks ...[]Mock) map[string]host.Call {
	calls := map[string]host.Call{}
	for _, mock := range slices.Concat(mocks...) {
		calls[source.Name(mock.Name.Value)] = StandIn(mock)
	}
	return calls
}

// CheckMocks refuses a mock of a node that has replaced nothing in the programs. The hint is among those and the others.
func CheckMocks(r *source.Report, mocks []Mock, others []string, programs ...*ai.Program) {
	if mocks == nil {
		return
	}
	names := slices.Clone(others)
	known := map[string]bool{}
	for _, program := range programs {
		if len(program.Outline().Parts) == 1 && r.Failed() {
			return // it could not be compiled
		}
		for _, name := range program.Outline().Names(outline.NodePart) {
			names = append(names, name)
			known[source.Name(name)] = true
		}
	}
	for _, mock := range mocks {
		if !known[source.Name(mock.Name.Value)] {
			r.Unknown("node to mock", mock.Name, slices.Values(names))
		}
	}
}
