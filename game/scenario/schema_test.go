package scenario_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v4"

	"github.com/btarena/arena/controller"
	"github.com/btarena/arena/game/scenario"
)

func TestTheSchemaTakesGoodFilesAndRefusesSlips(t *testing.T) {
	text, err := scenario.Schema(controller.NewRegistry())
	must(t, err)
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	must(t, err)
	compiler := jsonschema.NewCompiler()
	must(t, compiler.AddResource("arena.json", document))
	schema, err := compiler.Compile("arena.json")
	must(t, err)
	validate := func(text []byte) error {
		var value any
		must(t, yaml.Unmarshal(text, &value))
		return schema.Validate(value)
	}
	for _, pattern := range []string{"testdata/cases/*.yaml", "testdata/golden.yaml", "assets/*/*.yaml"} {
		files, _ := filepath.Glob("../../" + pattern)
		for _, file := range files {
			text, err := os.ReadFile(file)
			must(t, err)
			if err := validate(text); err != nil {
				t.Errorf("%s: %v", file, err)
			}
		}
	}
	for _, slip := range []string{"tree: jmup", "tree: {wait: {tme: 1}}", "pawns: [{sped: 3}]", "states: [{name: A, transitions: [{done: any}]}]"} {
		if validate([]byte(slip)) == nil {
			t.Errorf("the schema takes %s", slip)
		}
	}
}
