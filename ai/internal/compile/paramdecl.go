package compile

import (
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/source"
)

// ParamDecl is a [Param] as a file has it.
type ParamDecl struct {
	Value source.Code `key:",main,required" doc:"A number, duration, boolean, word, point or list of points"`
	Min   source.Code `doc:"Where a slider or a sweep begins"`
	Max   source.Code `doc:"Where a slider or a sweep ends"`
	Step  source.Code `doc:"How far a slider or a sweep moves at a time"`
	Doc   string      `doc:"What the parameter is for"`
}

// ReadParams reads the values in declarations.
func ReadParams(r *source.Report, decls []source.Named[ParamDecl]) []value.Param {
	read := func(code source.Code) value.Value {
		if !code.IsSet() || code.Value == source.Mistake {
			return value.Value{}
		}
		val, err := value.Parse(code.Value)
		if err != nil {
			r.Errorf(code.Pos, "%v", err)
		}
		return val
	}
	number := func(code source.Code) *float64 {
		val := read(code)
		if val.Kind == value.Invalid {
			return nil
		}
		if _, err := val.To(value.Type{Kind: value.Float}); err != nil {
			r.Errorf(code.Pos, "%v", err)
		}
		return &val.Float
	}
	params := make([]value.Param, len(decls))
	for i, decl := range decls {
		d := decl.Value
		p := value.Param{Name: decl.Name, Value: read(d.Value), Min: number(d.Min), Max: number(d.Max), Step: number(d.Step), Doc: d.Doc, Written: d.Value}
		if p.Min != nil && p.Max != nil && *p.Min > *p.Max {
			r.Errorf(d.Min.Pos, "min is above max")
		}
		if p.Step != nil && *p.Step <= 0 {
			r.Errorf(d.Step.Pos, "step must be above 0")
		}
		params[i] = p
	}
	return params
}
