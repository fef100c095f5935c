package source

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// Name returns the form in which users' own names are compared: any case, and
// letters composed or not.
func Name(s string) string {
	if !strings.ContainsFunc(s, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return strings.ToLower(s)
	}
	return strings.ToLower(strings.ToUpper(norm.NFC.String(s)))
}

// Word returns the form in which the format's own words are compared: any
// case, with or without underscores, hyphens and spaces.
func Word(s string) string {
	return strings.Map(func(r rune) rune {
		if r == '_' || r == '-' || r == ' ' {
			return -1
		}
		return unicode.ToLower(r)
	}, s)
}

// Snake turns a Go name such as JumpSpeed into jump_speed.
func Snake(goName string) string {
	var b strings.Builder
	previous := 'A'
	for _, r := range goName {
		if unicode.IsUpper(r) && !unicode.IsUpper(previous) {
			b.WriteByte('_')
		}
		b.WriteRune(unicode.ToLower(r))
		previous = r
	}
	return b.String()
}

// ParseBool reads true and false, and the yes, no, on and off of older YAML.
func ParseBool(s string) (value, ok bool) {
	switch Word(s) {
	case "true", "yes", "on":
		return true, true
	case "false", "no", "off":
		return false, true
	}
	return false, false
}

// Nearest returns the known word that the given one is most likely a slip for. A short word
// is two slips from too many others, so it is allowed one.
func Nearest(word string, known iter.Seq[string]) (nearest string, ok bool) {
	const longestCompared = 80
	word = Word(word)
	length := utf8.RuneCountInString(word)
	if length > longestCompared {
		return "", false
	}
	limit := max(1, (length+2)/4) + 1
	for candidate := range known {
		if d := slips(word, Word(candidate)); d < limit {
			nearest = candidate
			limit = d
		}
	}
	return nearest, nearest != ""
}

// slips counts the letters that are wrong, missing or extra. Two that are swapped are one slip.
// People seldom get the first letter wrong, so that may count as two.
func slips(word, meant string) int {
	a, b := []rune(word), []rune(meant)
	count := levenshtein.ComputeDistance(word, meant)
	if count == 0 || len(a) == 0 || len(b) == 0 {
		return count
	}
	for i := 0; count == 2 && i+1 < len(a); i++ {
		swapped := slices.Clone(a)
		swapped[i] = a[i+1]
		swapped[i+1] = a[i]
		if slices.Equal(swapped, b) {
			return 1
		}
	}
	if a[0] != b[0] && (count > 1 || len(a) == len(b) && len(a) < 6 || len(a) < 3) {
		return count + 1
	}
	return count
}

// Hint returns the end of a message about an unknown word: the nearest of the
// known ones, or all of them when they are few and none is near.
func Hint(word string, known iter.Seq[string]) string {
	const mostListed = 14
	if nearest, ok := Nearest(word, known); ok {
		return `; did you mean "` + nearest + `"?`
	}
	if all := slices.Collect(known); len(all) > 0 && len(all) <= mostListed {
		return "; expected " + Either(all)
	}
	return ""
}

// Either joins words as "a, b or c".
func Either(words []string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " or " + words[len(words)-1]
}

// Names yields the name of each item, for [Hint].
func Names[T any](items []T, name func(T) string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, item := range items {
			if !yield(name(item)) {
				return
			}
		}
	}
}
