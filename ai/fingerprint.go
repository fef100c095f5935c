package ai

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/zeebo/xxh3"

	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/source"
)

// Fingerprint is the same for two programs of the same structure: the same keys, parts and
// arguments, wherever their lines stand and whatever their spacing, their comments and their
// parameters' defaults. Files store it, so nothing that Arena words for display is in it.
func (p *Program) Fingerprint() uint64 { return p.fingerprint() }

func (p *Program) takeFingerprint() uint64 {
	var d Digest
	for _, key := range p.keys {
		d.addText(source.Name(key.Name))
		d.Add(uint64(key.Type.Kind)<<1 | encodeBool(key.Shared))
		if key.Type.Kind == Choice {
			d.addText(source.Name(strings.Join(key.Type.Enum.Words, ",")))
		}
		d.addCode(key.first.Value)
	}
	for _, part := range p.parts[1:] {
		d.Add(uint64(part.Parent.ID)<<8 | uint64(part.Kind))
		d.addText(part.Name)
		d.addText(part.Type)
		var written uint64 // a sum, so that the order in which an engine reads them does not matter
		for _, setting := range part.written {
			written += uint64(setting())
		}
		d.Add(written)
	}
	return uint64(d)
}

// Identify adds what is written under one of the part's keys, if anything is, to the fingerprint.
// Tasks, decorators and conditions are added as they are compiled.
func (s *Scope) Identify(key, text string) {
	if text != "" {
		s.identify(key, func(d *Digest) { d.addCode(text) })
	}
}

// identify puts off the work, which few programs need.
func (s *Scope) identify(key string, add func(*Digest)) {
	s.part.written = append(s.part.written, func() (d Digest) {
		d.addText(key)
		add(&d)
		return d
	})
}

func (s *Scope) identifyCall(call Call, t *NodeType) {
	s.identify(fmt.Sprint(s.part.caller, " ", s.part.calls), func(d *Digest) {
		if call.Type != nil {
			d.addGo(t.prototype)
		} else if call.Args != nil {
			d.addArgs(call.Args, t.Keys())
		}
	})
}

func (d *Digest) addText(text string) { d.Add(xxh3.HashString(text)) }

func (d *Digest) addCode(text string) {
	root, err := expr.Parse(text)
	if err != nil {
		d.addText(text)
		return
	}
	root.Walk(func(n *expr.Node) {
		d.Add(uint64(n.Kind)<<32 | uint64(len(n.Args)))
		d.addText(n.Text)
		d.Add(uint64(n.Int) ^ Bits(n.Float))
	})
}

// addArgs takes "wait: 1s" and "wait: {time: 1s}" alike, and arguments in any order.
func (d *Digest) addArgs(args *source.Value, keys []source.Key) {
	var sum uint64
	for _, key := range keys {
		value := args.Lookup(key.Name)
		if _, takesMap := source.Entry(key.Field.Type); key.Main && (args.Kind != source.Map || takesMap) {
			value = args
		}
		if value != nil && value.Kind != source.Empty {
			var own Digest
			own.addText(key.Name)
			own.addValue(value)
			sum += uint64(own)
		}
	}
	if sum != 0 {
		d.Add(sum)
	}
}

func (d *Digest) addValue(v *source.Value) {
	d.Add(uint64(len(v.Items) + len(v.Fields)))
	d.addCode(v.Text)
	for _, item := range v.Items {
		d.addValue(item)
	}
	for _, f := range v.Fields {
		d.addText(source.Name(f.Name.Value))
		d.addValue(f.Value)
	}
}

// addGo adds the arguments of a task that was given as a Go value.
func (d *Digest) addGo(v reflect.Value) {
	if own, ok := v.Interface().(interface{ identify(*Digest) }); ok && v.Kind() == reflect.Struct {
		own.identify(d)
		return
	}
	switch v.Kind() {
	case reflect.Struct:
		var sum uint64
		for _, key := range source.Keys(v.Type()) {
			if field := v.FieldByIndex(key.Field.Index); !field.IsZero() {
				var own Digest
				own.addText(key.Name)
				own.addGo(field)
				sum += uint64(own)
			}
		}
		d.Add(sum)
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			d.addGo(v.Index(i))
		}
	case reflect.Pointer:
		if !v.IsNil() {
			d.addGo(v.Elem())
		}
	default:
		d.addText(fmt.Sprintf("%#v", v.Interface()))
	}
}

func (e Expr[T]) identify(d *Digest) {
	d.addCode(e.Source.Value)
	d.addGo(reflect.ValueOf(&e.value).Elem())
}
