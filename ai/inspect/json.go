package inspect

import (
	"encoding/json"
	"math"
	"strconv"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
)

// JSONValue is an [ai.Value] as Arena's JSON has it: null if unset, "inf" if infinite.
type JSONValue ai.Value

// MarshalJSON implements [json.Marshaler].
func (v JSONValue) MarshalJSON() ([]byte, error) { return AppendJSON(nil, ai.Value(v)), nil }

// AppendJSON writes a value as [JSONValue] does.
func AppendJSON(out []byte, v ai.Value) []byte {
	switch {
	case v.Kind == ai.Invalid || v.IsUnset():
		return append(out, "null"...)
	case v.Kind == ai.Float:
		return AppendNumber(out, v.Float)
	case v.Kind == ai.Vec:
		return AppendPoint(out, v.Vec)
	case v.Kind == ai.Points:
		out = append(out, '[')
		for i, point := range v.Points {
			if i > 0 {
				out = append(out, ',')
			}
			out = AppendPoint(out, point)
		}
		return append(out, ']')
	case v.Kind < ai.Float:
		return append(out, v.String()...)
	}
	return AppendText(out, v.String())
}

// AppendText writes a JSON string.
func AppendText(out []byte, text string) []byte {
	for i := range len(text) {
		if c := text[i]; c < ' ' || c > '~' || c == '"' || c == '\\' || c == '<' {
			quoted, _ := json.Marshal(text) // a string always marshals
			return append(out, quoted...)
		}
	}
	return append(append(append(out, '"'), text...), '"')
}

// AppendNumber writes a number as [JSONValue] does.
func AppendNumber(out []byte, x float64) []byte {
	switch {
	case math.IsNaN(x):
		return append(out, "null"...)
	case math.IsInf(x, 0):
		return strconv.AppendQuote(out, source.FormatNumber(x))
	}
	return source.AppendNumber(out, x)
}

// AppendPoint writes a point as a JSON list.
func AppendPoint(out []byte, p gmath.Vec) []byte {
	return append(AppendNumber(append(AppendNumber(append(out, '['), p.X), ','), p.Y), ']')
}
