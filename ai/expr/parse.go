package expr

import "strings"

// MaxDepth is how deeply an expression may nest.
const MaxDepth = 1000

// How tightly the operators bind, loosest first.
const (
	choiceLevel = iota + 1
	orLevel
	andLevel
	notLevel
	compareLevel
	sumLevel
	productLevel
	signLevel
)

var levels = map[string]int{
	"?": choiceLevel, "or": orLevel, "and": andLevel,
	"<": compareLevel, "<=": compareLevel, ">": compareLevel, ">=": compareLevel, "==": compareLevel, "!=": compareLevel,
	"+": sumLevel, "-": sumLevel, "*": productLevel, "/": productLevel, "%": productLevel,
}

type parser struct {
	scanner
	depth int
}

// Parse reads one whole expression.
func Parse(text string) (node *Node, err *Error) {
	defer func() {
		if failure := recover(); failure != nil {
			node = nil
			err = failure.(*Error)
		}
	}()
	p := parser{scanner: scanner{text: text}}
	p.next()
	node = p.expression(0)
	if p.token.symbol == "," && isDigit(text[p.previousEnd-1]) {
		p.fail("unexpected comma; write a decimal with a point (0.5), a large number without commas, and a point as [x, y]")
	}
	if p.token.start < len(text) {
		p.unexpected("an operator")
	}
	return node, nil
}

func (p *parser) unexpected(wanted string) {
	if p.token.start == len(p.text) {
		p.fail("the expression ends where %s should follow; if YAML cut it short, quote it", wanted)
	}
	p.fail("expected %s, not %q", wanted, p.text[p.token.start:p.offset])
}

func (p *parser) accept(symbol string) bool {
	if p.token.symbol != symbol {
		return false
	}
	p.next()
	return true
}

func (p *parser) expect(symbol string) {
	if !p.accept(symbol) {
		p.unexpected(`"` + symbol + `"`)
	}
}

// finish gives a node the text from the token first up to the last one taken.
func (p *parser) finish(first token, n *Node) *Node {
	n.Column = first.column
	n.Source = strings.TrimSpace(p.text[first.start:p.previousEnd])
	for _, arg := range n.Args {
		n.height = max(n.height, arg.height+1)
	}
	p.limit(n.height)
	return n
}

func (p *parser) limit(depth int) {
	if depth > MaxDepth {
		p.fail("the expression nests more than %d deep", MaxDepth)
	}
}

// expression reads operators that bind more tightly than the given level.
func (p *parser) expression(above int) *Node {
	p.depth++
	p.limit(p.depth)
	first := p.token
	left := p.operand()
	for levels[p.token.symbol] > above {
		operator := p.token.symbol
		p.next()
		if operator == "?" {
			then := p.expression(0)
			p.expect(":")
			left = p.finish(first, &Node{Kind: Choice, Args: []*Node{left, then, p.expression(0)}})
			continue
		}
		left = p.finish(first, &Node{Kind: Binary, Text: operator, Args: []*Node{left, p.expression(levels[operator])}})
		if levels[operator] == compareLevel && levels[p.token.symbol] == compareLevel {
			p.fail("comparisons do not chain; write a < b and b < c")
		}
	}
	p.depth--
	return left
}

func (p *parser) operand() *Node {
	first, node := p.token, p.token.node
	switch {
	case p.accept("not"):
		return p.finish(first, &Node{Kind: Unary, Text: "not", Args: []*Node{p.expression(notLevel)}})
	case p.accept("-"):
		return p.finish(first, &Node{Kind: Unary, Text: "-", Args: []*Node{p.expression(signLevel)}})
	case p.accept("+"):
		return p.expression(signLevel)
	case p.accept("("):
		node = p.expression(0)
		p.expect(")")
	case p.accept("["):
		node = p.finish(first, &Node{Kind: List, Args: p.list("]")})
	case node == nil:
		p.unexpected("a value")
	default:
		p.next()
		if node.Kind == Name && p.accept("(") {
			node.Kind = Call
			node.Args = p.list(")")
		}
		p.finish(first, node)
	}
	return p.suffixes(first, node)
}

func (p *parser) suffixes(first token, node *Node) *Node {
	for {
		switch {
		case p.accept("."):
			member := p.token.node
			if member == nil || member.Kind != Name {
				p.unexpected("a name")
			}
			p.next()
			node = p.finish(first, &Node{Kind: Member, Text: member.Text, Args: []*Node{node}})
		case p.accept("["):
			index := p.expression(0)
			p.expect("]")
			node = p.finish(first, &Node{Kind: Index, Args: []*Node{node, index}})
		default:
			return node
		}
	}
}

func (p *parser) list(closer string) []*Node {
	var items []*Node
	for !p.accept(closer) {
		if len(items) > 0 && !p.accept(",") {
			p.unexpected(`"," or "` + closer + `"`)
		}
		items = append(items, p.expression(0))
	}
	return items
}
