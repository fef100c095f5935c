package gamefiles

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/brainfile"
	"github.com/btarena/arena/ai/bt"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/ai/statetree"
)

// schema is the part of JSON Schema that editors use for completion.
type schema struct {
	Dialect     string             `json:"$schema,omitempty"`
	Ref         string             `json:"$ref,omitempty"`
	Description string             `json:"description,omitempty"`
	Type        []string           `json:"type,omitempty"`
	Enum        []string           `json:"enum,omitempty"`
	AnyOf       []*schema          `json:"anyOf,omitempty"`
	Items       *schema            `json:"items,omitempty"`
	Properties  map[string]*schema `json:"properties,omitempty"`
	Required    []string           `json:"required,omitempty"`
	Others      *others            `json:"additionalProperties,omitempty"`
	Definitions map[string]*schema `json:"definitions,omitempty"`
}

// others is the schema for keys that are not listed; without one there are none.
type others struct{ *schema }

func (o others) MarshalJSON() ([]byte, error) {
	if o.schema == nil {
		return []byte("false"), nil
	}
	return json.Marshal(o.schema)
}

func ofType(types ...string) *schema { return &schema{Type: types} }
func refTo(name string) *schema      { return &schema{Ref: "#/definitions/" + name} }

var definitionNames = map[reflect.Type]string{
	reflect.TypeFor[*bt.Node]():          "node",
	reflect.TypeFor[*host.Service]():     "service",
	reflect.TypeFor[host.Call]():         "decorator",
	reflect.TypeFor[*statetree.Action](): "action",
	reflect.TypeFor[*statetree.State]():  "state",
}

// Schema returns a JSON Schema for such files and for brains, made from the same
// structs and registry as the loader. It knows only the usual spelling of each word.
func (f *Format) Schema(registry *ai.Registry) ([]byte, error) {
	tasks := map[string]*schema{}
	instants := map[string]*schema{}
	decorators := map[string]*schema{}
	for _, t := range host.RegistryOf(registry).Tasks() {
		tasks[t.Name] = argsSchema(t)
		if t.Instant {
			instants[t.Name] = tasks[t.Name]
		}
	}
	for _, t := range host.RegistryOf(registry).Decorators() {
		decorators[t.Name] = argsSchema(t)
	}
	for _, form := range host.RegistryOf(registry).Forms() {
		value := []reflect.Type{
			outline.ListOfNodes: reflect.TypeFor[[]*bt.Node](), outline.MainAndBackground: reflect.TypeFor[brainfile.SimpleParallel](),
			outline.Expression: reflect.TypeFor[source.Code](), outline.BrainReference: reflect.TypeFor[host.Ref](),
		}[form.Shape]
		tasks[form.Name] = described(schemaOf(value, nil), form.Doc)
	}
	brain := structSchema(reflect.TypeFor[brainfile.Brain]())
	scenario := structSchema(f.Document)
	brain.Properties["brains"].Others.schema = refTo("brain")
	if own := scenario.Properties["brains"]; own != nil {
		own.Others.schema = refTo("brain")
	}
	return json.MarshalIndent(&schema{
		Dialect: "http://json-schema.org/draft-07/schema#", Description: f.Owner + " " + f.Noun + "s and brains",
		AnyOf: []*schema{scenario, refTo("brain")},
		Definitions: map[string]*schema{
			"brain":     brain,
			"state":     structSchema(reflect.TypeFor[statetree.State]()),
			"node":      callSchema(reflect.TypeFor[bt.Head](), tasks),
			"service":   callSchema(reflect.TypeFor[host.Service](), instants),
			"action":    callSchema(reflect.TypeFor[statetree.Action](), instants),
			"decorator": callSchema(reflect.TypeFor[struct{}](), decorators),
		},
	}, "", "  ")
}

func described(s *schema, doc string) *schema {
	if s.Ref != "" { // draft 7 ignores what stands beside a $ref
		s = &schema{AnyOf: []*schema{s}}
	}
	s.Description = doc
	return s
}

func argsSchema(t *host.NodeType) *schema {
	if t.Keys() == nil {
		return described(ofType("null"), t.Doc)
	}
	return described(schemaOf(t.Args, nil), t.Doc)
}

// callSchema is a bare type, or a map with a type and the keys of head.
func callSchema(head reflect.Type, types map[string]*schema) *schema {
	full, bare := structSchema(head), ofType("string")
	maps.Copy(full.Properties, types)
	bare.Enum = slices.Sorted(maps.Keys(types))
	return &schema{AnyOf: []*schema{bare, full}}
}

func structSchema(t reflect.Type) *schema {
	s := &schema{Type: []string{"object", "null"}, Properties: map[string]*schema{}, Others: &others{}}
	for _, key := range source.Keys(t) {
		s.Properties[key.Name] = described(schemaOf(key.Field.Type, key.Options), key.Doc)
		if key.Required {
			s.Required = append(s.Required, key.Name)
		}
	}
	return s
}

func schemaOf(t reflect.Type, options []string) *schema {
	if name, ok := definitionNames[t]; ok {
		return refTo(name)
	}
	if value, ok := source.Entry(t); ok {
		return &schema{Type: []string{"object", "null"}, Others: &others{schemaOf(value, nil)}}
	}
	switch {
	case t == reflect.TypeFor[*source.Value]():
		return &schema{}
	case t == reflect.TypeFor[host.KeyType]():
		return &schema{AnyOf: []*schema{{Enum: []string{"bool", "int", "float", "vec", "pawn", "text"}}, ofType("string", "array")}}
	case t == reflect.TypeFor[source.Code]() || reflect.PointerTo(t).Implements(reflect.TypeFor[source.Decodable]()):
		return ofType("string", "number", "boolean", "array")
	case t.Kind() == reflect.Pointer:
		return schemaOf(t.Elem(), options)
	case t.Kind() == reflect.Slice:
		return &schema{Type: []string{"array", "null"}, Items: schemaOf(t.Elem(), options)}
	case options != nil:
		return &schema{Enum: options}
	case t.Kind() == reflect.Bool:
		return ofType("boolean")
	case t.Kind() != reflect.Struct || t == reflect.TypeFor[source.Text]():
		return ofType("string", "number", "boolean")
	}
	for _, key := range source.Keys(t) {
		if key.Main {
			return &schema{AnyOf: []*schema{schemaOf(key.Field.Type, key.Options), structSchema(t)}}
		}
	}
	return structSchema(t)
}
