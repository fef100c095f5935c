package level

import (
	"strings"
	"testing"
)

var tiledFiles = map[string]string{
	"parts/guard.tx": `<template><tileset firstgid="5" source="../sets/folk.tsx"/><object name="Bo" gid="6" width="20" height="20" rotation="90">
		<properties><property name="speed" value="2"/><property name="say" value="halt"/></properties></object></template>`,
	"parts/beat.tj": `{"object":{"name":"beat","class":"route","polyline":[{"x":0,"y":0},{"x":20,"y":0}]}}`,
	"sets/folk.tsx": `<tileset objectalignment="center"><tile id="1" type="guard">
		<properties><property name="health" value="9"/><property name="speed" value="1"/></properties></tile></tileset>`,
	"sets/old.json": `{"tilewidth":20,"tileheight":40,"tiles":{"0":{"type":"tree"}}}`,
	"sets/new.tsj":  `{"objectalignment":"topleft","tiles":[{"id":0,"class":"rock"}]}`,
	"loop.tx":       `<template><object template="loop.tx"/></template>`,
	"other.xml":     `<secret/>`,
	"other.json":    `{"secret":1}`,
}

func objectMap(body string) string {
	return tmx(1, 1, `<tileset firstgid="1"><tile id="0" class="coin"/></tileset><tileset firstgid="30" source="sets/new.tsj"/>`+
		`<tileset firstgid="10" source="gone.tsx"/><tileset firstgid="20" source="sets/old.json"/><tileset firstgid="40" source="other.xml"/>`+
		csvLayer("walls", "0")+`<objectgroup visible="0">`+body+`</objectgroup>`)
}

func objectSample(name, body, want string) sample {
	return sample{name: name, text: objectMap(body), files: tiledFiles, want: want}
}

var objectSamples = []sample{
	objectSample("class and type", `<object name="a" class="b"/><object type="c" x="5"><point/></object>`, "a:b 0,0; :c 0.5,0"),
	objectSample("text", `<object width="20" height="10"><text>Hi</text></object>`, ": 1,0.5 [0,0 2,1]"),
	objectSample("rotation", `<object x="10" width="20" height="10" rotation="90"/>`, ": 0.5,1 [0,0 1,2]"),
	objectSample("circle", `<object x="20" width="20" height="20" rotation="45"><ellipse/></object>`, ": 2,1.414 [1,0.4142 3,2.414]"),
	objectSample("polygon", `<object x="10" rotation="90"><polygon points="0,0 20,0 0,10"/></object>`, ": 0.5,1 [0,0 1,2] <1,0 1,2 0,0>"),
	objectSample("flipped tile", `<object gid="2147483649" y="20" width="10" height="20"/>`, ":coin 0.5,1 [0,0 1,2]"),
	objectSample("own class", `<object gid="1" type="gem" y="10"/>`, ":gem 0.5,0.5 [0,0 1,1]"),
	objectSample("unreadable tilesets", `<object gid="10" y="10"/><object gid="40" y="10"/>`, ": 0.5,0.5 [0,0 1,1]; : 0.5,0.5 [0,0 1,1]"),
	objectSample("JSON tilesets", `<object gid="20" y="40"/><object gid="30"/>`, ":tree 1,2 [0,0 2,4]; :rock 0.5,0.5 [0,0 1,1]"),
	objectSample("template", `<object template="parts/guard.tx" x="10" y="10"/>`, "Bo:guard 1,1 [0,0 2,2] health=9 speed=2 say=halt"),
	objectSample("overrides", `<object template="parts/guard.tx" name="Al" type="boss" width="40" height="20" rotation="0">
		<properties><property name="say" value=""/><property name="speed" value="3"/></properties></object>`,
		"Al:boss 0,0 [-2,-1 2,1] health=9 speed=3"),
	objectSample("own tile", `<object template="parts/guard.tx" gid="1"/>`, "Bo:coin 1,1 [0,0 2,2] speed=2 say=halt"),
	objectSample("JSON template", `<object template="parts/beat.tj" y="10"/>`, "beat:route 1,1 [0,1 2,1] <0,1 2,1>"),
	objectSample("properties", `<object><properties><property name="tint" type="color" value="#ff102030"/><property name="none" type="color" value=""/>
		<property name="lines">a`+"\n"+`b</property><property name="c" type="class"> <properties><property name="in" value="1"/></properties></property>
		</properties></object>`, ": 0,0 tint=#102030 lines=a\nb"),
	objectSample("references", `<object><properties><property name="home" type="object" value="2"/><property name="way" type="object" value="3"/>
		<property name="unset" type="object" value="0"/><property name="gone" type="object" value="9"/></properties></object>
		<object id="2" x="10"/><object id="3"><polyline points="0,0 20,20"/></object>`,
		": 0,0 home=1,0 way=<0,0 2,2> gone=?; : 1,0; : 1,1 [0,0 2,2] <0,0 2,2>"),
	{name: "offsets", want: ": 1.5,-0.5", text: tmx(1, 1, wallShapes("")+
		`<group offsetx="10"><objectgroup offsetx="2" offsety="-5"><object x="3"/></objectgroup></group>`)},
	{name: "tall tiles", want: ": 0.5,0.5 [0,0 1,1]", text: strings.Replace(
		objectMap(`<object x="10" width="20" height="10" rotation="90"/>`), `tileheight="10"`, `tileheight="20"`, 1)},
	{name: "JSON", path: "a.tmj", want: ": 0,0 n=1.5 b=false; : 0,0 a=x z=1", text: tmj(1, 1, `{"type":"objectgroup","name":"walls","objects":[
		{"point":true,"properties":[{"name":"n","value":1.5},{"name":"b","type":"bool","value":false},{"name":"c","type":"class","value":{"a":1}}]},
		{"ellipse":false,"properties":{"z":1,"a":"x"}}]}`)},
}

func TestObjects(t *testing.T) { checkSamples(t, objectSamples, objects) }

func TestObjectsKnowTheirLine(t *testing.T) {
	level := sample{text: objectMap("\n\n<object/>")}.mustRead(t)
	if got := level.Objects[0].Pos.String(); got != "a.tmx:3" {
		t.Errorf("got %s", got)
	}
}
