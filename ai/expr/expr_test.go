package expr_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/btarena/arena/ai/expr"
)

// shape writes a tree with brackets round every part that has arguments.
func shape(n *expr.Node) string {
	if len(n.Args) == 0 {
		return n.Source
	}
	parts := []string{n.Text}
	for _, arg := range n.Args {
		parts = append(parts, shape(arg))
	}
	return "(" + strings.TrimSpace(strings.Join(parts, " ")) + ")"
}

func parse(t *testing.T, text string) *expr.Node {
	t.Helper()
	n, err := expr.Parse(text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return n
}

func TestPrecedence(t *testing.T) {
	for text, want := range map[string]string{
		"a + b * c":         "(+ a (* b c))",
		"a - b - c":         "(- (- a b) c)",
		"(a + b) % c":       "(% (+ a b) c)",
		"a || b && c":       "(or a (and b c))",
		"not a == b":        "(not (== a b))",
		"-p.x < $limit":     "(< (- (x p)) $limit)",
		"a ? b : c ? d : e": "(a b (c d e))",
		"f(g[1], [x, y])":   "(f (g 1) (x y))",
	} {
		if got := shape(parse(t, text)); got != want {
			t.Errorf("%s is %s, want %s", text, got, want)
		}
	}
}

func TestADurationIsANumberOfSeconds(t *testing.T) {
	for _, text := range []string{".5", "0.5s", "500ms", "30t"} {
		if n := parse(t, text); n.Kind != expr.Float || n.Float != 0.5 {
			t.Errorf("%s is %+v", text, n)
		}
	}
}

func TestColumnsCountCharacters(t *testing.T) {
	columns := map[string]int{}
	parse(t, "größe + max(b)").Walk(func(n *expr.Node) { columns[n.Source] = n.Column })
	want := map[string]int{"größe + max(b)": 0, "größe": 0, "max(b)": 8, "b": 12}
	if diff := cmp.Diff(want, columns); diff != "" {
		t.Error(diff)
	}
}

func TestAMistakeHasItsColumn(t *testing.T) {
	for text, want := range map[string]int{"": 0, "a +": 3, "a = 1": 2, "a b": 2, "1 < a < 2": 6} {
		if _, err := expr.Parse(text); err == nil || err.Column != want {
			t.Errorf("%q gives %#v, want column %d", text, err, want)
		}
	}
}

func TestIsName(t *testing.T) {
	for text, want := range map[string]bool{"Ammo_2": true, "größe": true, "": false, "2nd": false, "a b": false, "and": false} {
		if expr.IsName(text) != want {
			t.Errorf("IsName(%q) is not %v", text, want)
		}
	}
}
