package compile

import (
	"reflect"
	"runtime"
	"strings"

	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/ai/source"
)

// Condition compiles a test. It returns nil if none is written.
func (s *Scope) Condition(code source.Code, use Use) *agent.Condition {
	if !code.IsSet() {
		return nil
	}
	s.identifyCode("when", code.Value)
	ch := s.checker(code, use)
	term := ch.whole(value.Type{Kind: value.Bool})
	written := &outline.Condition{Code: code, Root: ch.facts.Root, Varies: ch.facts.Live || len(ch.facts.Readers) > 0}
	if term.Const && !ch.facts.Given {
		written.Always = term.Bool(nil)
		written.Never = !written.Always
	}
	k := &agent.Condition{Test: agent.Test{term.Bool, term.Bool}, Outline: written, Facts: ch.facts}
	if term.Valid() && !term.Const && !s.observing {
		k.Test = agent.NewTest(term, s.part)
	}
	return k
}

// When is [Scope.Condition] for the part's own.
func (s *Scope) When(code source.Code, use Use) *agent.Condition {
	k := s.Condition(code, use)
	if k != nil {
		s.part.When = k.Outline
		s.Probe().When = k
	}
	return k
}

// Changes starts counting the changes to a condition's keys.
func (s *Scope) Changes(k *agent.Condition) agent.Changes {
	if k == nil {
		return nil
	}
	for _, key := range k.Facts.Keys {
		s.count(key)
	}
	return k.Facts.Keys
}

// GoTest is a condition written in Go, at a place.
type GoTest struct {
	Function *Function
	Pos      source.Pos
	// Repeats is set if it has taken the place of another.
	Repeats bool
}

// After returns the test, as given after another, which may be nil.
func (t *GoTest) After(earlier *GoTest) *GoTest {
	t.Repeats = earlier != nil
	return t
}

// WhenWith is [Scope.When] for a condition that also holds only if a Go test, if there is one, does.
func (s *Scope) WhenWith(code source.Code, test *GoTest, use Use) *agent.Condition {
	if test == nil {
		return s.When(code, use)
	}
	if test.Repeats {
		s.Errorf(test.Pos, "If is given twice; join the tests in one func")
	}
	call := source.Code{Value: test.Function.Name + "()", Pos: test.Pos}
	if code.IsSet() {
		call = source.Code{Value: "(" + code.Value + ") and " + call.Value, Pos: code.Pos}
	}
	own := *s
	own.goTest = test.Function
	return own.When(call, use)
}

// GoTestName returns what expressions are to call a Go function: its own name, if it has one.
func GoTestName(f any) string {
	name := strings.TrimSuffix(runtime.FuncForPC(reflect.ValueOf(f).Pointer()).Name(), "-fm")
	name = source.Snake(name[strings.LastIndex(name, ".")+1:])
	if node, err := expr.Parse(name + "()"); err != nil || node.Kind != expr.Call || strings.TrimRight(name, "0123456789") == "func" {
		return "go_func"
	}
	return name
}
