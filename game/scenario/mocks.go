package scenario

import (
	"slices"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/brainfile"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/ai/source"
)

type mockDecl = source.Named[*source.Value]

// readMocks adds those of the options, each "Node=arguments", to the file's own.
func (f *files) readMocks(r *source.Report, mocks []string) {
	for _, text := range mocks {
		place := source.Pos{File: "--mock " + text}
		name, args, _ := strings.Cut(text, "=")
		f.doc.Mocks = append(f.doc.Mocks, mockDecl{Name: source.Text{Value: name, Pos: place}, Value: brainfile.Parse(r, place.File, []byte(args))})
	}
}

// standIns returns the calls that take the place of named nodes; a later mock wins.
func standIns(mocks ...[]mockDecl) map[string]host.Call {
	calls := map[string]host.Call{}
	for _, mock := range slices.Concat(mocks...) {
		args := mock.Value
		if word := source.Word(args.Text); word == "success" || word == "failure" {
			list := &source.Value{Kind: source.List, Pos: args.Pos, Items: []*source.Value{args}}
			args = &source.Value{Kind: source.Map, Pos: args.Pos, Fields: []source.Field{{Name: source.Text{Value: "results", Pos: args.Pos}, Value: list}}}
		}
		calls[source.Name(mock.Name.Value)] = host.Call{Name: source.Text{Value: "mock", Pos: mock.Name.Pos}, Args: args}
	}
	return calls
}

// checkMocks refuses a mock that has replaced nothing in the programs.
func (b *builder) checkMocks(mocks []mockDecl, programs ...*ai.Program) {
	if mocks == nil {
		return
	}
	var names []string
	known := map[string]bool{}
	for _, program := range programs {
		if len(program.Outline().Parts) == 1 && b.Failed() {
			return // it could not be compiled
		}
		for _, name := range program.Outline().Names(outline.NodePart) {
			names = append(names, name)
			known[source.Name(name)] = true
		}
	}
	for _, mock := range mocks {
		if !known[source.Name(mock.Name.Value)] {
			b.Unknown("node to mock", mock.Name, slices.Values(names))
		}
	}
}
