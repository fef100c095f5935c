package scenario_test

import (
	"bytes"
	"os"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v4"

	"github.com/btarena/arena/controller"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/internal/scenariotest"
)

func TestTheSchemaTakesGoodFilesAndRefusesSlips(t *testing.T) {
	text, err := scenario.Schema(controller.NewRegistry())
	scenariotest.Must(t, err)
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	scenariotest.Must(t, err)
	compiler := jsonschema.NewCompiler()
	scenariotest.Must(t, compiler.AddResource("arena.json", document))
	schema, err := compiler.Compile("arena.json")
	scenariotest.Must(t, err)
	validate := func(text []byte) error {
		var value any
		scenariotest.Must(t, yaml.Unmarshal(text, &value))
		return schema.Validate(value)
	}
	for _, pattern := range []string{"ai/*/testdata/*.yaml", "testdata/golden.yaml", "assets/*/*.yaml"} {
		for _, file := range scenariotest.Files(t, "../../"+pattern) {
			text, err := os.ReadFile(file)
			scenariotest.Must(t, err)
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
