package inspect

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/outline"
)

// graph is a brain as boxes and arrows, ready for any notation.
type graph struct {
	boxes  []box
	arrows []arrow
}

type box struct {
	id    string
	lines []string
	round bool // a state
}

type arrow struct {
	from, to string
	label    string
	dashed   bool // a transition
}

func id(p *outline.Part) string { return fmt.Sprint("n", p.ID) }

// Conditions returns what is written on a part beside its name and type.
func Conditions(p *outline.Part) []string {
	if p.Gate() == nil {
		return p.Notes()
	}
	return append([]string{"when " + p.When.Code.Value}, p.Notes()...)
}

func newGraph(program *ai.Program) *graph {
	g := &graph{}
	for _, p := range program.Outline().Parts {
		switch p.Kind {
		case outline.NodePart, outline.StatePart, outline.MachinePart:
			g.boxes = append(g.boxes, box{id(p), boxLines(p), p.Kind != outline.NodePart})
			if p.Parent.Kind != outline.BrainPart {
				g.arrows = append(g.arrows, arrow{from: id(p.Parent), to: id(p)})
			}
		case outline.TransitionPart:
			to := id(p)
			if p.Target != nil {
				to = id(p.Target)
			} else {
				g.boxes = append(g.boxes, box{to, []string{p.To}, true})
			}
			g.arrows = append(g.arrows, arrow{id(p.Parent), to, strings.Join(Conditions(p), ", "), true})
		}
	}
	return g
}

func boxLines(p *outline.Part) (lines []string) {
	if p.Name != "" {
		lines = append(lines, p.Name)
	}
	if p.Kind != outline.StatePart {
		lines = append(lines, p.Label())
	}
	lines = append(lines, Conditions(p)...)
	for _, child := range p.Children {
		if child.Kind == outline.ServicePart || child.Kind == outline.ActionPart {
			when := strings.TrimSpace(child.Name + " " + strings.Join(Conditions(child), ", "))
			if when == "" {
				when = "every tick"
			}
			lines = append(lines, when+": "+child.Label())
		}
	}
	return lines
}

func escape(lines []string, newline string, special func(rune) string) string {
	var b strings.Builder
	for i, line := range lines {
		if i > 0 {
			b.WriteString(newline)
		}
		for _, r := range line {
			if unicode.IsControl(r) {
				r = ' '
			}
			b.WriteString(special(r))
		}
	}
	return `"` + b.String() + `"`
}

// Mermaid draws a brain as a Mermaid flowchart. Transitions are dotted.
func Mermaid(program *ai.Program) string {
	text := func(lines ...string) string {
		return escape(lines, "<br>", func(r rune) string {
			if strings.ContainsRune("\"#&<>`$%*\\|", r) {
				return fmt.Sprintf("#%d;", r)
			}
			return string(r)
		})
	}
	var out strings.Builder
	g := newGraph(program)
	out.WriteString("flowchart TD\n")
	for _, b := range g.boxes {
		if b.round {
			fmt.Fprintf(&out, "  %s(%s)\n", b.id, text(b.lines...))
		} else {
			fmt.Fprintf(&out, "  %s[%s]\n", b.id, text(b.lines...))
		}
	}
	for _, a := range g.arrows {
		line := "-->"
		if a.dashed {
			line = "-.->"
		}
		if a.label != "" {
			line += "|" + text(a.label) + "|"
		}
		fmt.Fprintf(&out, "  %s %s %s\n", a.from, line, a.to)
	}
	return out.String()
}

// DOT draws a brain for Graphviz. Transitions are dashed.
func DOT(program *ai.Program) string {
	text := func(lines ...string) string {
		return escape(lines, `\n`, func(r rune) string {
			switch r {
			case '"', '\\':
				return `\` + string(r)
			case '&':
				return "&amp;"
			}
			return string(r)
		})
	}
	var out strings.Builder
	g := newGraph(program)
	fmt.Fprintf(&out, "digraph %s {\n  ordering=out;\n  node [shape=box, fontname=Helvetica];\n  edge [fontname=Helvetica, fontsize=11];\n", text(program.Name))
	for _, b := range g.boxes {
		style := ""
		if b.round {
			style = ", style=rounded"
		}
		fmt.Fprintf(&out, "  %s [label=%s%s];\n", b.id, text(b.lines...), style)
	}
	for _, a := range g.arrows {
		style := ""
		if a.dashed {
			style = " [style=dashed, color=steelblue, fontcolor=steelblue, constraint=false, label=" + text(a.label) + "]"
		}
		fmt.Fprintf(&out, "  %s -> %s%s;\n", a.from, a.to, style)
	}
	return out.String() + "}\n"
}
