package value_test

import (
	"math"
	"reflect"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai/internal/value"
)

func TestParse(t *testing.T) {
	for text, want := range map[string]value.Value{
		" -3 ":     value.Of(-3),
		"250ms":    value.Of(0.25),
		"TRUE":     value.Of(true),
		"forever":  value.Of(math.Inf(1)),
		"dark red": value.Of("dark red"),
		"[1, -2]":  value.Of(gmath.Vec{X: 1, Y: -2}),
		"[[1, 2]]": value.Of([]gmath.Vec{{X: 1, Y: 2}}),
	} {
		got, err := value.Parse(text)
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q is %#v, want %s (%v)", text, got, want, err)
		}
	}
	for _, text := range []string{"", "50%", "1 + 1", "[]", "[1, 2, 3]", "[[1, 2], 3]", "-[1, 2]", "$other"} {
		if got, err := value.Parse(text); err == nil {
			t.Errorf("%q is taken for %s", text, got)
		}
	}
}

func TestAConversionLosesNothing(t *testing.T) {
	mood := value.Type{Kind: value.Choice, Enum: value.NewEnum("calm", "angry")}
	for _, test := range []struct {
		from value.Value
		to   value.Type
		want string // empty if it is refused
	}{
		{value.Of(2.0), value.Type{Kind: value.Int}, "2"},
		{value.Of(2.5), value.Type{Kind: value.Int}, ""},
		{value.Of(1e17), value.Type{Kind: value.Int}, ""},
		{value.Of(math.NaN()), value.Type{Kind: value.Float}, ""},
		{value.Of("yes"), value.Type{Kind: value.Bool}, "true"},
		{value.Of("none"), value.Type{Kind: value.Vec}, "none"},
		{value.Of("ANGRY"), mood, "angry"},
		{value.Of("sad"), mood, ""},
	} {
		got, err := test.from.To(test.to)
		if (err != nil) != (test.want == "") || err == nil && got.String() != test.want {
			t.Errorf("%s as %s is %s, want %q (%v)", test.from, test.to, got, test.want, err)
		}
	}
}

// Recordings depend on these bits, which are SplitMix64's from a seed of zero.
func TestRandomIsSplitMix64(t *testing.T) {
	var random value.Random
	for _, want := range []uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4, 0x06c45d188009454f} {
		got := random.Uint64()
		if got != want {
			t.Errorf("got %#x, want %#x", got, want)
		}
	}
}

func TestAStreamDependsOnTheSeedAndTheNameInAnyCase(t *testing.T) {
	guard := value.NewRandom(1, "guard")
	if guard != value.NewRandom(1, "Guard") {
		t.Error("the case matters")
	}
	if guard == value.NewRandom(2, "guard") || guard == value.NewRandom(1, "hound") || guard.Branch(0) == guard.Branch(1) {
		t.Error("two streams are the same")
	}
}
