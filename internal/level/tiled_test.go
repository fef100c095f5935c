package level

import (
	"fmt"
	"strings"
	"testing"
)

// tmx and the others make maps whose tiles are 10 pixels square.
func tmx(columns, rows int, body string) string {
	return fmt.Sprintf(`<map orientation="orthogonal" width="%d" height="%d" tilewidth="10" tileheight="10">%s</map>`, columns, rows, body)
}

func infinite(body string) string {
	return strings.Replace(tmx(30, 20, body), "<map", `<map infinite="1"`, 1)
}

func tmj(columns, rows int, layers string) string {
	return fmt.Sprintf(`{"orientation":"orthogonal","width":%d,"height":%d,"tilewidth":10,"tileheight":10,"layers":[%s]}`, columns, rows, layers)
}

func csvLayer(name, data string) string {
	return `<layer name="` + name + `"><data encoding="csv">` + data + `</data></layer>`
}

func csvChunk(x, y int, data string) string {
	return fmt.Sprintf(`<chunk x="%d" y="%d" width="2" height="1">%s</chunk>`, x, y, data)
}

func wallShapes(body string) string { return `<objectgroup name="walls">` + body + `</objectgroup>` }

var grouped = tmx(4, 1, `<properties/><group name="Solid">`+csvLayer("A", "1,0,0,0")+`<group name="In">`+csvLayer("B", "0,1,0,0")+
	`<objectgroup><object x="30" width="10" height="10"/></objectgroup></group></group>`+csvLayer("B", "0,0,1,0")+`<imagelayer name="Sky"/>`)

var tileSamples = []sample{
	{name: "defaults", text: tmx(4, 1, csvLayer("WALLS", "1,0,0,0")+csvLayer("Collision", "0,1,0,0")+csvLayer("collisions", "0,0,0,1")), want: "##.#"},
	{name: "flip bits", text: tmx(2, 1, csvLayer("walls", "2147483649,4026531840")), want: "#."},
	{name: "elements", text: tmx(2, 1, `<layer name="walls" visible="0"><data><tile/><tile gid="3"/></data></layer>`), want: ".#"},
	{name: "others are not decoded", text: tmx(1, 1, csvLayer("walls", "1")+csvLayer("art", "bad")), want: "#"},
	{name: "group", text: grouped, walls: "solid", want: "##.."},
	{name: "path", text: grouped, walls: "solid/in/b", want: ".#.."},
	{name: "one name", text: grouped, walls: "b", want: ".##."},
	{name: "several", text: grouped, walls: "a,in", want: "##.."},
	{name: "offsets", want: "... .##", text: tmx(3, 2,
		`<group offsetx="4" offsety="9"><layer name="walls" offsetx="4"><data encoding="csv">1,1,1,1,1,1</data></layer></group>`)},
	{name: "infinite", text: infinite(csvLayer("walls", csvChunk(2, 1, "1,0"))), want: "... ..#"},
	{name: "infinite and empty", text: infinite(csvLayer("walls", "\n")), want: "."},
	{name: "infinite art", text: infinite(csvLayer("walls", csvChunk(0, 0, "1,0")) + csvLayer("art", csvChunk(-3, -1, "0,1"))), want: "... ..#"},
}

func TestTileLayers(t *testing.T) { checkSamples(t, tileSamples, drawing) }

func TestNegativeCoordinatesMoveEverything(t *testing.T) {
	checkSamples(t, []sample{
		{name: "tiles", want: "#... .... | : 3.5,1.5", text: infinite(csvLayer("walls", csvChunk(-2, -1, "1,0")) +
			`<objectgroup><object x="15" y="5"/></objectgroup>`)},
		{name: "shapes", want: "##. | ", text: infinite(wallShapes(`<object x="-20" width="20" height="10"/>`))},
		{name: "corners", want: "... | : 1.5,0.5 [0.5,0.5 2.5,0.5] <0.5,0.5 2.5,0.5>", text: infinite(wallShapes("") +
			`<objectgroup><object y="5"><polyline points="-5,0 15,0"/></object></objectgroup>`)},
		{name: "not an overhang", want: ". | : 0.3,0.5 [-0.2,0 0.8,1]", text: infinite(wallShapes("") +
			`<objectgroup><object x="-2" width="10" height="10"/></objectgroup>`)},
	}, everything)
}

func shapeSample(name, object, want string) sample {
	return sample{name: name, text: tmx(4, 4, wallShapes(object)), want: want}
}

var shapeSamples = []sample{
	shapeSample("box", `<object x="8" y="10" width="24" height="14"/>`, ".... .##. .... .... | "),
	shapeSample("one tile, off the grid", `<object x="13" y="13" width="10" height="10"/>`, ".... .#.. .... .... | "),
	shapeSample("off the map", `<object x="-900" y="30" width="9000" height="900"/>`, ".... .... .... #### | "),
	shapeSample("rotated", `<object x="20" width="30" height="10" rotation="90"/>`, ".#.. .#.. .#.. .... | "),
	shapeSample("ellipse", `<object width="40" height="40"><ellipse/></object>`, ".##. #### #### .##. | "),
	shapeSample("slanted ellipse", `<object x="4" y="-7" width="60" height="16" rotation="45"><ellipse/></object>`, "#... ###. .##. ..## | "),
	shapeSample("thin ellipse", `<object y="11" width="30" height="2"><ellipse/></object>`, ".... ###. .... .... | "),
	shapeSample("concave", `<object><polygon points="0,0 40,0 40,30 30,30 30,10 10,10 10,30 0,30"/></object>`, "#### #..# #..# .... | "),
	shapeSample("thin", `<object x="18" width="2" height="30"/>`, ".#.. .#.. .#.. .... | "),
	shapeSample("thin with a bend", `<object><polygon points="0,0 30,0 30,2 2,2 2,30 0,30"/></object>`, "###. #... #... .... | "),
	shapeSample("flat", `<object y="10" width="20"/>`, ".... ##.. .... .... | "),
	shapeSample("line", `<object><polyline points="5,5 35,15 35,35"/></object>`, "##.. ..## ...# ...# | "),
	shapeSample("class", `<object type="crate" width="10" height="10"/>`, "#... .... .... .... | :crate 0.5,0.5 [0,0 1,1]"),
	shapeSample("point", `<object name="player" x="5" y="5"><point/></object>`, ".... .... .... .... | player: 0.5,0.5"),
}

func TestWallShapes(t *testing.T) { checkSamples(t, shapeSamples, everything) }

var tiledErrors = []sample{
	{name: "isometric", text: `<map orientation="isometric"/>`, want: "this map is isometric"},
	{name: "staggered", text: `<map orientation="staggered"/>`, want: "this map is staggered"},
	{name: "hexagonal", path: "a.tmj", text: `{"orientation":"hexagonal"}`, want: "this map is hexagonal"},
	{name: "level", text: grouped, level: "One", want: "scene.yaml:7: `level` is for LDtk"},
	{name: "no walls", text: grouped, want: `must name one; expected "Solid/A", "Solid/In/B", "Solid/In/" or "B"`},
	{name: "slip", text: tmx(1, 1, csvLayer("Rocks", "1")), walls: "roks", want: `scene.yaml:7: a.tmx has no layer "roks"; did you mean "Rocks"?`},
	{name: "image", text: grouped, walls: "sky", want: `"sky" has no tiles or shapes`},
	{name: "tile size", text: `<map orientation="orthogonal" width="1" height="1"/>`, want: "a tile cannot be 0 x 0"},
	{name: "no size", text: tmx(0, -1, ""), want: "must be at least 1 x 1"},
	{name: "too large", text: tmx(4097, 1, ""), want: "limit of 4096 x 4096"},
	{name: "far chunk", text: infinite(csvLayer("walls", csvChunk(-5000, 0, "1,0"))), want: "it has 5001 x 1"},
	{name: "far object", text: infinite(wallShapes(`<object y="1e8"/>`)), want: "limit of 4096 x 4096"},
	{name: "absurd chunk", text: infinite(csvLayer("walls", csvChunk(2e9, 0, "1,0"))), want: "chunk at 2000000000, 0: a place"},
	{name: "short", text: tmx(2, 1, "\n"+csvLayer("walls", "1")), want: `a.tmx:2: layer "walls": the data has 1 tiles, and the layer's size needs 2`},
	{name: "long", text: tmx(1, 1, csvLayer("walls", "1,1")), want: "more tiles than"},
	{name: "few elements", text: tmx(2, 1, `<layer name="walls"><data><tile/></data></layer>`), want: "has 1 tiles"},
	{name: "no data", text: tmx(1, 1, `<layer name="walls"/>`), want: "has 0 tiles"},
	{name: "not a tile", text: tmx(2, 1, csvLayer("walls", "1,-1")), want: "item 2 of the data"},
	{name: "encoding", text: tmx(1, 1, `<layer name="walls"><data encoding="hex"/></layer>`), want: `unknown encoding "hex"`},
	{name: "compression", text: tmx(1, 1, packedLayer("lz4", "")), want: `unknown compression "lz4"`},
	{name: "base64", text: tmx(1, 1, packedLayer("", "!")), want: "not base64"},
	{name: "NaN", text: tmx(1, 1, wallShapes("\n<object id='4' x='NaN'/>")), want: "a.tmx:2: object 4: a place"},
	{name: "angle", text: tmx(1, 1, wallShapes("<object rotation='Inf'/>")), want: "is not a number between"},
	{name: "corner", text: tmx(1, 1, wallShapes("<object><polygon points='0,1e300'/></object>")), want: "is not a number between"},
	{name: "points", text: tmx(1, 1, wallShapes("<object><polygon points='0'/></object>")), want: "pairs of numbers"},
	{name: "offset", text: tmx(1, 1, `<group name="G" offsetx="nan"/>`), want: `offset of layer "G"`},
	{name: "word", text: tmx(1, 1, "\n\n<layer width='wide'/>"), want: `a.tmx:3: "wide" is not a number`},
	{name: "cut short", text: "<map>\n<layer>", want: "a.tmx:2: the XML is broken"},
	{name: "JSON type", path: "a.tmj", text: "{\n\"width\":1.5}", want: "a.tmj:2:11: width has a value"},
	{name: "JSON type in an object", path: "a.tmj", text: tmj(1, 1, `{"objects":[{"x":"a"}]}`), want: "a.tmj: layers.objects.x has a value"},
	{name: "no template", text: objectMap(`<object template="x/../t.tx"/>`), want: "a.tmx:1: cannot read the template t.tx"},
	{name: "template cycle", text: objectMap(`<object template="loop.tx"/>`), files: tiledFiles, want: "loop.tx:1: a template cannot use"},
	{name: "other XML template", text: objectMap(`<object template="other.xml"/>`), files: tiledFiles, want: "other.xml: this is not a Tiled template"},
	{name: "other JSON template", text: objectMap(`<object template="other.json"/>`), files: tiledFiles, want: "it has no object"},
}

func TestTiledErrors(t *testing.T) { checkErrors(t, tiledErrors) }
