package expr

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// token is a literal or a name, which has its node, or else a symbol.
type token struct {
	node          *Node
	symbol        string // empty at the end of the text
	start, column int
}

type scanner struct {
	text           string
	offset, column int
	previousEnd    int
	token          token
}

var (
	numberSyntax = regexp.MustCompile(`^(\d+(_\d+)*\.?\d*|\.\d+)([eE][-+]?\d+)?`)
	notFinite    = regexp.MustCompile(`^\.(?i:nan|inf)\b`) // as YAML writes them
	symbols      = strings.Fields("<= >= == != && || + - * / % < > ! ? : ( ) [ ] , .")
	synonyms     = map[string]string{"&&": "and", "||": "or", "!": "not", "and": "and", "or": "or", "not": "not"}
	perSecond    = map[string]float64{"s": 1, "ms": 1000, "t": 60}
)

func (s *scanner) fail(format string, args ...any) {
	panic(&Error{s.token.column, fmt.Sprintf(format, args...)})
}

func (s *scanner) take(bytes int) string {
	taken := s.text[s.offset : s.offset+bytes]
	s.offset += bytes
	s.column += utf8.RuneCountInString(taken)
	return taken
}

func (s *scanner) takeWhile(accept func(rune) bool) string {
	rest := s.text[s.offset:]
	return s.take(len(rest) - len(strings.TrimLeftFunc(rest, accept)))
}

// IsName reports whether an expression can spell the text as a name.
func IsName(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return text != "" && !unicode.IsDigit(first) && strings.TrimLeftFunc(text, inName) == "" && synonyms[strings.ToLower(text)] == ""
}

func inName(r rune) bool {
	return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r)
}

func (s *scanner) next() {
	afterValue := s.token.node != nil || s.token.symbol == ")" || s.token.symbol == "]"
	s.previousEnd = s.offset
	s.takeWhile(unicode.IsSpace)
	s.token = token{start: s.offset, column: s.column}
	rest := s.text[s.offset:]
	first, _ := utf8.DecodeRuneInString(rest)
	switch {
	case rest == "":
	case isDigit(rest[0]) || first == '.' && len(rest) > 1 && isDigit(rest[1]):
		s.token.node = s.number()
	case first == '.' && !afterValue && notFinite.MatchString(rest):
		s.fail("%s is not a number that can be used; a time with no end is forever", rest[:4])
	case first == '"' || first == '\'':
		inside, _, closed := strings.Cut(rest[1:], rest[:1])
		if !closed {
			s.fail("this text has no closing quote")
		}
		s.take(len(inside) + 2)
		s.token.node = &Node{Kind: String, Text: inside}
	case first == '$':
		s.take(1)
		s.token.node = &Node{Kind: Param, Text: s.takeWhile(inName)}
		if s.token.node.Text == "" {
			s.fail("a parameter's name must follow $")
		}
	case inName(first):
		name := s.takeWhile(inName)
		s.token.symbol = synonyms[strings.ToLower(name)]
		if s.token.symbol == "" {
			s.token.node = &Node{Kind: Name, Text: name}
		}
	default:
		s.token.symbol = s.symbol(rest, first)
	}
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func (s *scanner) symbol(rest string, first rune) string {
	for _, symbol := range symbols {
		if strings.HasPrefix(rest, symbol) {
			s.take(len(symbol))
			if word := synonyms[symbol]; word != "" {
				return word
			}
			return symbol
		}
	}
	switch first {
	case '=':
		s.fail("write == to compare, and <= or >= in that order")
	case '“', '”', '‘', '’':
		s.fail(`write straight quotes ("), not %c`, first)
	case '−', '–', '—':
		s.fail("write a plain minus (-), not %c", first)
	}
	s.fail("unexpected %q in an expression", first)
	return ""
}

func (s *scanner) number() *Node {
	digits := strings.ReplaceAll(s.take(len(numberSyntax.FindString(s.text[s.offset:]))), "_", "")
	value, err := strconv.ParseFloat(digits, 64)
	if err != nil {
		s.fail("the number %s is too large", digits)
	}
	// A name can never follow a number, so "2 s" is as clear as "2s".
	afterDigits := *s
	spaced := s.takeWhile(unicode.IsSpace) != ""
	unit := s.takeWhile(inName)
	if divisor, ok := perSecond[strings.ToLower(unit)]; ok {
		return &Node{Kind: Float, Float: value / divisor}
	}
	if unit != "" && (!spaced || IsName(unit)) {
		s.fail("unknown unit %q; a duration is written 2s, 500ms or 30t, and a length in centimetres with no unit", unit)
	}
	*s = afterDigits
	if whole, err := strconv.ParseInt(digits, 10, 64); err == nil {
		return &Node{Kind: Int, Int: whole, Float: value}
	}
	return &Node{Kind: Float, Float: value}
}
