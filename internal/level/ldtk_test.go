package level

import (
	"fmt"
	"testing"
)

// ldtkText makes a level of 30 x 15 pixels, so its second row of tiles is cut short.
func ldtkText(name, layers string) string {
	return fmt.Sprintf(`{"identifier":%q,"pxWid":30,"pxHei":15,"externalRelPath":null,"layerInstances":[%s]}`, name, layers)
}

func projectOf(levels string) string { return `{"jsonVersion":"1.5.3","levels":[` + levels + `]}` }

func project(layers string) string { return projectOf(ldtkText("One", layers)) }

func gridLayer(kind, rest string) string {
	return `{"__identifier":"Walls","__type":"` + kind + `","__gridSize":10,"__cWid":3,"__cHei":2,` + rest + "}"
}

func intGrid(values string) string { return gridLayer("IntGrid", `"intGridCsv":[`+values+"]") }

func withEntity(entity string) string {
	return project(`{"__identifier":"Things","__type":"Entities","__gridSize":5,"__pxTotalOffsetX":10,"entityInstances":[{"__identifier":"Guard",` +
		entity + `}]},` + intGrid("0,0,0,0,0,0"))
}

func field(name, kind, value string) string {
	return fmt.Sprintf(`{"__identifier":%q,"__type":%q,"__value":%s}`, name, kind, value)
}

var (
	worlds = `{"jsonVersion":"1.5.3","levels":[],"worlds":[{"identifier":"Up","levels":[` + ldtkText("Hall", intGrid("1,0,0,0,0,0")) +
		`]},{"identifier":"Down","levels":[` + ldtkText("Hall", intGrid("0,1,0,0,0,0")) + "," + ldtkText("Cellar", intGrid("0,0,1,0,0,0")) + "]}]}"
	separate = projectOf(`{"identifier":"One","externalRelPath":"a/One.ldtkl","layerInstances":null}`)
)

func ldtkSample(name, text, want string) sample {
	return sample{name: name, path: "a.ldtk", text: text, want: want}
}

var ldtkSamples = []sample{
	ldtkSample("values", project(intGrid("0,2,0,0,0,1")), ".#. ..# | "),
	ldtkSample("old values", project(gridLayer("IntGrid", `"intGrid":[{"coordId":4,"v":0}]`)), "... .#. | "),
	ldtkSample("tiles", project(gridLayer("Tiles", `"intGridCsv":[],"gridTiles":[{"px":[20,0]}]`)), "..# ... | "),
	ldtkSample("rules", project(gridLayer("AutoLayer", `"autoLayerTiles":[{"px":[9,11]},{"px":[-10,0]}]`)), "... .#. | "),
	ldtkSample("offset", project(gridLayer("IntGrid", `"__pxTotalOffsetX":-9,"intGridCsv":[1,0,1,0,0,0]`)), ".#. ... | "),
	ldtkSample("pivot", withEntity(`"px":[10,20],"__pivot":[0.5,1],"width":10,"height":20`), "... ... | :Guard 2,1 [1.5,0 2.5,2]"),
	ldtkSample("fields", withEntity(`"fieldInstances":[`+field("NAME", "String", `"Bo"`)+","+field("hp", "Int", "3")+","+
		field("mood", "LocalEnum.Mood", `"Calm"`)+","+field("tint", "Color", `"#102030"`)+","+field("no", "Point", "null")+","+
		field("list", "Array<Int>", "[1]")+","+field("ref", "EntityRef", "{}")+","+field("empty", "Array<Point>", "[]")+","+
		field("home", "Point", `{"cx":1,"cy":2}`)+","+field("way", "Array<Point>", `[{"cx":0,"cy":0},null]`)+"]"),
		"... ... | Bo:Guard 1,0 hp=3 mood=Calm tint=#102030 home=1.75,1.25 way=<1.25,0.25>"),
	ldtkSample("references", withEntity(`"iid":"a","fieldInstances":[`+field("boss", "EntityRef", `{"entityIid":"a"}`)+","+
		field("doors", "Array<EntityRef>", `[{"entityIid":"a"},null,{"entityIid":"elsewhere"}]`)+"]"), "... ... | :Guard 1,0 boss=1,0 doors=<1,0>?"),
	ldtkSample("first world", worlds, "#.. ... | "),
	{name: "level", path: "a.json", text: worlds, level: "cellar", want: "..# ... | "},
	{name: "world and level", path: "a.ldtk", text: worlds, level: "down/hall", want: ".#. ... | "},
	{name: "own file", path: "maps/a.ldtk", text: separate, want: "... #.. | ",
		files: map[string]string{"maps/a/One.ldtkl": ldtkText("One", intGrid("0,0,0,1,0,0"))}},
}

func TestLDtk(t *testing.T) { checkSamples(t, ldtkSamples, everything) }

var ldtkErrors = []sample{
	{name: "ambiguous", path: "a.ldtk", text: worlds, level: "Hall", want: `scene.yaml:7: more than one level is called "Hall"; expected "Up/Hall" or "Down/Hall"`},
	{name: "slip", path: "a.ldtk", text: worlds, level: "Celar", want: `did you mean "Cellar"?`},
	{name: "unknown", path: "a.ldtk", text: worlds, level: "Roof", want: `expected "Up/Hall", "Down/Hall" or "Down/Cellar"`},
	{name: "entities as walls", path: "a.ldtk", text: withEntity(`"width":1`), walls: "things", want: "no tiles or shapes"},
	{name: "other file", path: "a.ldtk", text: separate, files: map[string]string{"a/One.ldtkl": `{"identifier":"secret"}`}, want: "not an LDtk level"},
	ldtkSample("no file", separate, "cannot read a/One.ldtkl"),
	ldtkSample("no levels", projectOf(""), "has no levels"),
	ldtkSample("no layers", project(""), "`walls` must name one"),
	ldtkSample("short", project(intGrid("1")), `level "One": layer "Walls": the data has 1 tiles`),
	ldtkSample("no values", project(gridLayer("IntGrid", `"seed":1`)), "no intGridCsv"),
	ldtkSample("coordId", project(gridLayer("IntGrid", `"intGrid":[{"coordId":6}]`)), "coordId 6 is outside"),
	ldtkSample("bad tile", project(gridLayer("Tiles", `"gridTiles":[1]`)), "each tile must"),
	ldtkSample("no grid", project(`{"__identifier":"Walls","__type":"Tiles"}`), "a tile cannot be 0 x 0"),
	ldtkSample("two grids", project(intGrid("0,0,0,0,0,0")+`,{"__identifier":"Collision","__type":"Tiles","__gridSize":5}`),
		`"Walls" has 10 pixels and "Collision" has 5`),
	ldtkSample("too large", projectOf(`{"pxWid":40961,"pxHei":10,"layerInstances":[`+intGrid("")+"]}"), "it has 4097 x 1"),
	ldtkSample("far entity", withEntity(`"px":[1e300,0]`), `entity 1 ("Guard") of layer "Things": a place`),
	ldtkSample("bad point", withEntity(`"fieldInstances":[`+field("home", "Point", "3")+"]"), `field "home": the value is not`),
}

func TestLDtkErrors(t *testing.T) { checkErrors(t, ldtkErrors) }
