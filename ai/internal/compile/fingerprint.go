package compile

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/zeebo/xxh3"

	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/internal/digest"
)

// fingerprint is a digest of what is written. Files store it, so nothing that Arena words for display
// is in it, and the keys that are given to identify must never change.
type fingerprint struct{ digest.Digest }

// sumWritten has a sum for each part, so that the order in which an engine reads its settings does not matter.
func sumWritten(p *agent.Program, drafts []*draft) []uint64 {
	written := make([]uint64, len(p.Parts))
	for id, part := range p.Parts {
		written[id] = sumOfSettings(part)
		for _, setting := range drafts[id].written {
			written[id] += uint64(setting())
		}
	}
	return written
}

func takeDigests(p *agent.Program, written []uint64) []uint64 {
	digests := make([]uint64, len(p.Parts))
	for id, part := range p.Parts {
		digests[id] = digest.Mix(1, xxh3.HashString(part.Type), written[id])
	}
	return digests
}

func takeFingerprint(p *agent.Program, written []uint64) uint64 {
	var d fingerprint
	for _, key := range p.Entries {
		d.addText(source.Name(key.Name))
		d.Add(uint64(key.Type.Kind)<<1 | value.EncodeBool(key.Shared))
		if key.Type.Kind == value.Choice {
			d.addText(source.Name(strings.Join(key.Type.Enum.Words, ",")))
		}
		d.addCode(key.First.Value)
		if key.Expires.IsSet() {
			d.addCode(key.Expires.Value)
		}
	}
	for _, e := range p.Envelopes {
		if e.Payload != nil {
			d.addText(e.Payload.Slot)
		}
	}
	for _, part := range p.Parts[1:] {
		d.Add(uint64(part.Parent.ID)<<8 | uint64(part.Kind))
		d.addText(part.Name)
		d.addText(part.Type)
		d.Add(written[part.ID])
	}
	return uint64(d.Digest)
}

func sumOfSettings(p *outline.Part) (sum uint64) {
	add := func(key, text string) {
		if text != "" {
			var d fingerprint
			d.addText(key)
			d.addCode(text)
			sum += uint64(d.Digest)
		}
	}
	flag := func(isSet bool, key, text string) {
		if isSet {
			add(key, text)
		}
	}
	add("abort", p.Abort())
	add("cooldown", p.Cooldown)
	add("weight", p.Weight)
	add("score", p.Score)
	add("interval", p.Interval)
	add("deviation", p.Deviation)
	add("to", source.Name(p.To))
	add("event", source.Name(p.Event))
	add("done", string(p.Done))
	add("after", p.After)
	add("delay", p.Delay)
	add("inertia", p.Inertia)
	flag(p.Resumes, "resume", "true")
	flag(p.HasHistory, "history", "true")
	flag(p.NotifiesOnValue, "notify", "value")
	flag(p.Delayed, "finish", "delayed")
	flag(p.OnEnter, "on_enter", "true")
	flag(p.SelectsAtRandom, "select", "random")
	flag(p.Kind == outline.ActionPart, "on", p.Phase())
	flag(p.High, "priority", "high")
	return sum
}

// identifyCode adds an expression that is written under one of the part's keys.
func (s *Scope) identifyCode(key, text string) {
	if text != "" {
		s.identify(key, func(d *fingerprint) { d.addCode(text) })
	}
}

// identify puts off the work, which few programs need.
func (s *Scope) identify(key string, add func(*fingerprint)) {
	s.draft().written = append(s.draft().written, func() digest.Digest {
		var d fingerprint
		d.addText(key)
		add(&d)
		return d.Digest
	})
}

func (s *Scope) identifyCall(call Call, t *NodeType) {
	s.identify(fmt.Sprint(s.draft().caller, " ", s.draft().calls), func(d *fingerprint) {
		if call.Type != nil {
			d.addGo(t.prototype)
		} else if call.Args != nil {
			d.addArgs(call.Args, t.Keys())
		}
	})
}

func (d *fingerprint) addText(text string) { d.Add(xxh3.HashString(text)) }

func (d *fingerprint) addCode(text string) {
	root, err := expr.Parse(text)
	if err != nil {
		d.addText(text)
		return
	}
	root.Walk(func(n *expr.Node) {
		d.Add(uint64(n.Kind)<<32 | uint64(len(n.Args)))
		d.addText(n.Text)
		d.Add(uint64(n.Int) ^ digest.Bits(n.Float))
	})
}

// addArgs takes "wait: 1s" and "wait: {time: 1s}" alike, and arguments in any order.
func (d *fingerprint) addArgs(args *source.Value, keys []source.Key) {
	var sum uint64
	for _, key := range keys {
		value := args.Lookup(key.Name)
		if _, takesMap := source.Entry(key.Field.Type); key.Main && (args.Kind != source.Map || takesMap) {
			value = args
		}
		if value != nil && value.Kind != source.Empty {
			var own fingerprint
			own.addText(key.Name)
			own.addValue(value)
			sum += uint64(own.Digest)
		}
	}
	if sum != 0 {
		d.Add(sum)
	}
}

func (d *fingerprint) addValue(v *source.Value) {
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
func (d *fingerprint) addGo(v reflect.Value) {
	if own, ok := v.Interface().(interface{ identify(*fingerprint) }); ok && v.Kind() == reflect.Struct {
		own.identify(d)
		return
	}
	switch v.Kind() {
	case reflect.Struct:
		var sum uint64
		for _, key := range source.Keys(v.Type()) {
			if field := v.FieldByIndex(key.Field.Index); !field.IsZero() {
				var own fingerprint
				own.addText(key.Name)
				own.addGo(field)
				sum += uint64(own.Digest)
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
	case reflect.Func, reflect.Chan, reflect.UnsafePointer: // an address differs from run to run
	default:
		d.addText(fmt.Sprintf("%#v", v.Interface()))
	}
}

func (e ExprField[T]) identify(d *fingerprint) {
	d.addCode(e.Source.Value)
	d.addGo(reflect.ValueOf(&e.Bound.Value).Elem())
}
