package ai_test

import (
	"go/ast"
	"go/doc"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"testing"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/internal/scenariotest"
)

func frontDoor(t *testing.T) *doc.Package {
	names, err := filepath.Glob("*.go")
	scenariotest.Must(t, err)
	places := token.NewFileSet()
	var files []*ast.File
	for _, name := range names {
		file, err := parser.ParseFile(places, name, nil, parser.ParseComments)
		scenariotest.Must(t, err)
		files = append(files, file)
	}
	pkg, err := doc.NewFromFiles(places, files, "ai")
	scenariotest.Must(t, err)
	return pkg
}

func TestTheFrontDoorIsSmallAndDocumented(t *testing.T) {
	pkg := frontDoor(t)
	functions := pkg.Funcs
	for _, typ := range pkg.Types {
		functions = slices.Concat(functions, typ.Funcs, typ.Methods)
		if typ.Doc == "" {
			t.Errorf("%s has no comment", typ.Name)
		}
	}
	for _, f := range functions {
		if f.Doc == "" {
			t.Errorf("%s has no comment", f.Name)
		}
	}
	if count := len(functions) + len(pkg.Types); count >= 190 {
		t.Errorf("there are %d functions and types", count)
	}
}

// go doc does not show the members of a type that is defined in another package, so its comment must.
func TestTheCommentOfABorrowedTypeListsItsMembers(t *testing.T) {
	borrowed := map[string]any{
		"Actor": ai.None, "Audience": ai.ToAll, "Delivery": ai.Delivery{}, "Duration": ai.Forever, "Enum": ai.Enum{},
		"Event": ai.Event(0), "Kind": ai.Bool, "Param": ai.Param{}, "Params": ai.Params{}, "Random": ai.Random(0),
		"Record": ai.Record{}, "RunError": ai.RunError{}, "Status": ai.Success, "Target": ai.Target{}, "Tick": ai.Never,
		"Times": ai.Endless, "Type": ai.Type{}, "Value": ai.Value{},
		"Crowd": (*ai.Crowd)(nil), "Context": (*ai.Context)(nil), "Program": (*ai.Program)(nil), "Snapshot": (*ai.Snapshot)(nil),
	}
	for _, typ := range frontDoor(t).Types {
		if borrowed[typ.Name] == nil {
			continue
		}
		for _, member := range members(reflect.TypeOf(borrowed[typ.Name])) {
			if !regexp.MustCompile(`\b` + member + `\b`).MatchString(typ.Doc) {
				t.Errorf("the comment of %s does not list %s", typ.Name, member)
			}
		}
	}
}

// members lists a type's fields and methods or, for a pointer, just the fields.
func members(t reflect.Type) (names []string) {
	for method := range reflect.PointerTo(t).Methods() {
		names = append(names, method.Name)
	}
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if t.Kind() != reflect.Struct {
		return names
	}
	for _, field := range reflect.VisibleFields(t) {
		if field.IsExported() {
			names = append(names, field.Name)
		}
	}
	return names
}
