package explain

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/source"
)

// Reference writes the page of every node, decorator and function, in Markdown.
func Reference(registry *ai.Registry) string {
	var page strings.Builder
	page.WriteString("# Nodes, decorators and functions\n\n" +
		"`arena list --reference` prints this page from the registry, with your own extensions if you have any.\n" +
		"[Brains](brains.md) has the rules. A **bold** argument can stand alone, as in `wait: 2s`.\n" +
		"Any argument but a word, a name or a key may be an expression.\n\n## Composites, check and run\n\n| Node | Does |\n|---|---|\n")
	for _, form := range host.RegistryOf(registry).Forms() {
		fmt.Fprintf(&page, "| `%s` | %s |\n", form.Name, form.Doc)
	}
	page.WriteString("\n## Tasks\n")
	for _, t := range host.RegistryOf(registry).Tasks() {
		describeType(&page, t)
	}
	page.WriteString("\n## Decorators\n")
	for _, t := range host.RegistryOf(registry).Decorators() {
		describeType(&page, t)
	}
	listFunctions(&page, "Functions", registry, false)
	listFunctions(&page, "Functions for expectations and metrics", registry, true)
	return page.String()
}

func listFunctions(page *strings.Builder, title string, registry *ai.Registry, observing bool) {
	fmt.Fprintf(page, "\n## %s\n\n| Function | Gives |\n|---|---|\n", title)
	for _, f := range host.RegistryOf(registry).Functions() {
		if f.Observes == observing {
			fmt.Fprintf(page, "| `%s` | %s |\n", f.Signature, f.Doc)
		}
	}
}

func describeType(page *strings.Builder, t *host.NodeType) {
	fmt.Fprintf(page, "\n### %s\n\n%s", t.Name, t.Doc)
	if t.Instant {
		page.WriteString(" Instant.")
	}
	page.WriteString("\n")
	for i, key := range t.Keys() {
		if i == 0 {
			page.WriteString("\n| Argument | Type | Default | Meaning |\n|---|---|---|---|\n")
		}
		name := "`" + key.Name + "`"
		otherwise := key.Default
		if key.Main {
			name = "**" + name + "**"
		}
		if key.Required {
			otherwise = "required"
		}
		fmt.Fprintf(page, "| %s | %s | %s | %s |\n", name, typeName(key), otherwise, key.Doc)
	}
}

func typeName(key source.Key) string {
	t := key.Field.Type
	if named, ok := reflect.New(t).Interface().(interface{ TypeName() string }); ok {
		return named.TypeName()
	}
	_, isMap := source.Entry(t)
	switch {
	case isMap:
		return "map"
	case t.Kind() == reflect.Slice && key.Options != nil:
		return "list of " + source.Either(key.Options)
	case key.Options != nil:
		return source.Either(key.Options)
	case t == reflect.TypeFor[source.Code]():
		return "word or expression"
	case t == reflect.TypeFor[source.Text]() || t.Kind() == reflect.String:
		return "name"
	}
	return t.Kind().String()
}
