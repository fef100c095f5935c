package value

import "github.com/btarena/arena/ai/source"

// Param is a parameter's declaration, or a setting of it. Min, Max and Step shape
// sliders and sweeps and forbid nothing.
type Param struct {
	Name           source.Text
	Value          Value
	Min, Max, Step *float64
	Doc            string
	// Written is the value as a file has it, if one does.
	Written source.Code
}

// Accepts returns an error unless the value is of the same sort as the default.
func (p Param) Accepts(v Value) error {
	if p.Value.Kind == Invalid || v.Kind == Invalid {
		return nil
	}
	_, err := v.To(p.Type())
	return err
}

// Type returns the type that a setting must have. Any number will do for a number.
func (p Param) Type() Type {
	if p.Value.Kind == Int {
		return Type{Kind: Float}
	}
	return Type{Kind: p.Value.Kind}
}

// Params is a set of parameters. Fill it with Put or Set, which fold the names.
type Params map[string]Param

// Put adds or replaces a parameter.
func (ps Params) Put(p Param) { ps[source.Name(p.Name.Value)] = p }

// Set gives a parameter a value, and returns the set, which is a new one in place of nil.
func (ps Params) Set(name string, v Value) Params {
	if ps == nil {
		ps = Params{}
	}
	ps.Put(Param{Name: source.Text{Value: name}, Value: v})
	return ps
}
