package compile_test

import (
	"strings"
	"testing"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/bt"
)

// evaluate writes an expression to a key of a type, and returns the value or the error.
func evaluate(kind ai.Kind, expression string) string {
	def := ai.Define("test", bt.Set("Result", expression)).Key("Result", kind).
		Key("Seven", ai.Int, "7").Key("Half", ai.Float, "0.5").Key("Zero", ai.Int).Key("Yes", ai.Bool, "true").
		Key("Spot", ai.Vec, "[3, 4]").Key("Unset", ai.Vec).Key("Nobody", ai.Pawn).EnumKey("Mood", "calm", "angry").
		Param("whole", ai.ValueOf(2)).Param("part", ai.ValueOf(2.5)).Param("word", ai.ValueOf("angry"))
	program, err := ai.Compile(def, bt.NewRegistry())
	if err != nil {
		return err.Error()
	}
	crowd := ai.NewCrowd(1, nil)
	_, err = crowd.Add(ai.Spawn{Name: "bot", Program: program})
	if err == nil {
		err = crowd.Tick()
	}
	if err != nil {
		return err.Error()
	}
	return crowd.Blackboard(0).Get("Result").String()
}

func TestExpressions(t *testing.T) {
	for kind, table := range map[ai.Kind]map[string]string{
		ai.Int: {
			"1 + 2 * 3 - -4": "11", "-Seven % 3": "-1", "Seven % -3": "1", "round(-3.5)": "-3", "round(2.5)": "3",
			"round(0.49999999999999994)": "0", "floor(-Half)": "-1", "min(Seven, 3, 5)": "3", "abs(0 - Seven)": "7", "clamp(Seven, 0, 5)": "5",
			"$whole * Seven": "14", "floor($part * 2)": "5", "floor(1 / Zero)": "9223372036854775807", "Yes ? 1 : Yes ? 2 : 3": "1",
			"(Seven * 1103515245 * 1000000 + 12345) % 2147483648": "658973945",
		},
		ai.Float: {
			"Seven / 2": "3.5", "Seven": "7", "2s + 30t + 250ms": "2.75", "1 / Zero": "inf", "-7.5 % 2": "-1.5", "max(Half, 1)": "1",
			"Spot.x + Spot.y": "7", "time": "0", "0 * -1.5": "0", "1e3 + .5": "1000.5",
		},
		ai.Bool: {
			"not Seven == 8": "true", "!Yes || Yes && Zero == 0": "true", "Mood == calm": "true", `"ANGRY" != Mood`: "true",
			"Mood == $word": "false", `$word == "Angry"`: "true", "Seven == 7.0": "true", "is_set(Spot) and not is_set(Unset)": "true",
			"Nobody == none": "true", "none == Unset": "true", "self != Nobody": "true", "Zero != 0 and Seven % Zero == 0": "false",
		},
		ai.Vec: {"Spot * 2 - [1, 1]": "[5, 7]", "-Spot / 2": "[-1.5, -2]", "Spot + Unset": "none", "Yes ? none : Spot": "none", "vec(Seven, Half)": "[7, 0.5]"},
	} {
		for expression, want := range table {
			if got := evaluate(kind, expression); got != want {
				t.Errorf("%s = %s, want %s", expression, got, want)
			}
		}
	}
}

func TestMistakesInExpressions(t *testing.T) {
	for expression, want := range map[string]string{
		"Seven / 2":              "use round() or floor()",
		"$part":                  "use round() or floor()",
		"Sevn":                   `unknown name "Sevn"; did you mean "Seven"?`,
		"whole":                  "write $whole",
		"$hole":                  `did you mean "whole"?`,
		"flor(Half)":             `did you mean "floor"?`,
		"clamp(1)":               "write clamp(x, low, high)",
		"Yes + 1":                "+ does not work on bool and int",
		"Mood == clam ? 1 : 0":   `did you mean "calm"?`,
		"0,5":                    "write a decimal with a point",
		"Seven = 7":              "write == to compare",
		"1 < Seven < 9":          "do not chain",
		"min(1":                  "quote it",
		"2sec":                   `unknown unit "sec"`,
		"Seven % Zero":           "pawn bot, node set, tick 0: Seven % Zero is a remainder by zero",
		"floor(0 / Zero)":        "pawn bot, node set, tick 0: 0 / Zero is not a number (NaN)",
		"floor(Unset.x)":         "is read from an unset point",
		"floor(1e30) + Seven":    "too large for an int",
		strings.Repeat("(", 5e3): "nests more than",
	} {
		if got := evaluate(ai.Int, expression); !strings.Contains(got, want) || !strings.Contains(got, "expressions_test.go:") {
			t.Errorf("%.40s gives %q, want %q and a place", expression, got, want)
		}
	}
}

func FuzzExpression(f *testing.F) {
	for _, seed := range []string{"Seven % 3 + -Half", `Mood == "calm" ? $whole : min(1, 2s)`, "[[1, 2], Spot][0].x", "not event('a')"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, expression string) {
		if got := evaluate(ai.Float, expression); strings.Contains(got, "panic: ") && !strings.Contains(expression, "panic: ") {
			t.Error(got)
		}
	})
}
