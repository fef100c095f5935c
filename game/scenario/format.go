package scenario

import (
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/internal/checks"
	"github.com/btarena/arena/internal/gamefiles"
	"github.com/btarena/arena/pawn"
)

// These structs are the file format. The decoder and the schema both read them.

type code = source.Code

type document struct {
	Pos         source.Pos
	Description string                         `doc:"What the scenario is about"`
	Base        source.Text                    `doc:"Another scenario, whose world this one plays in: a built-in, or a path relative to this file"`
	Set         []string                       `doc:"With base: settings, each as --set takes it"`
	Seed        code                           `doc:"Decides every roll and scattered place; 1 by default"`
	Duration    code                           `doc:"The length of a headless run; 10s by default"`
	Params      []source.Named[host.ParamDecl] `doc:"Parameters, read as $name here and in every brain"`
	Map         mapDecl                        `doc:"The ground"`
	Player      *pawnDecl                      `doc:"The pawn that a person can drive"`
	Pawns       []*pawnDecl                    `doc:"The other pawns and groups"`
	Templates   []source.Named[Body]           `doc:"Kinds of pawn for spawn and for a level's objects, by name; each name is also a group"`
	Teams       []source.Named[teamDecl]       `doc:"Teams, each with its enemies. Two teams are enemies if either names the other, or if neither is listed"`
	Brains      []source.Named[*source.Value]  `doc:"Brains, by name"`
	Mocks       []gamefiles.Mock               `doc:"Named nodes to replace in every brain, each with success, failure or the arguments of mock"`
	Timeline    []entryDecl                    `doc:"Things that happen at set times"`
	checks.Decl
	Controls []source.Named[string] `doc:"For the window: keys, each with what it does"`
	Hints    []hintDecl             `doc:"For the window: lines to show over the arena"`
}

type hintDecl struct {
	Text  string `key:",main,required" doc:"The line"`
	When  code   `doc:"It shows while this holds"`
	Value code   `doc:"An expression whose value is shown after the text"`
	Meter code   `doc:"A number from 0 to 1, shown as a bar after the text"`
}

type teamDecl struct {
	Enemies []source.Text `key:",main" doc:"The teams that it fights; with none it is neutral"`
}

type mapDecl struct {
	Pos    source.Pos
	Size   code                        `doc:"The [width, height] of open ground; [4000, 4000] by default"`
	Tiles  rows                        `doc:"Rows of . for floor and # for wall, after tiles: |"`
	File   source.Text                 `doc:"A Tiled map, an LDtk project, a Moving AI map, or a file of such rows"`
	Cell   code                        `doc:"The side of a tile; 100 by default"`
	Walls  layers                      `doc:"The layer or layers of a level file whose tiles are walls; by default those called walls, collision or collisions"`
	Level  source.Text                 `doc:"Which level of an LDtk project; the first by default"`
	Legend []source.Named[source.Text] `doc:"More letters for floor tiles, each with the name of the place at its middle"`
	Places []source.Named[code]        `doc:"Points or lists of points, by name, for places(name)"`
	Doors  []doorDecl                  `doc:"Tiles that can be shut"`
}

type doorDecl struct {
	Pos         source.Pos
	Name        source.Text `key:",required" doc:"For door() and set_door"`
	At          code        `doc:"A point in its tile, or a list of them for a wide one; leave it out for a door that a level file has"`
	State       code        `doc:"open, closed or locked at first; closed by default"`
	ClosesAfter code        `doc:"How long it stays open for a pawn that has opened it by walking up to it; for good by default"`
}

type pawnDecl struct {
	Pos   source.Pos
	Name  source.Text   `doc:"What expressions call it"`
	Count code          `doc:"Makes a group of this many, name[0] and so on"`
	At    code          `doc:"Where it stands; otherwise the seed places it"`
	Area  *source.Value `doc:"The [x, y, width, height] that the seed places it in; anywhere by default"`
	Body
}

// Body is what a pawn and a template both have.
type Body struct {
	Brain      source.Text          `doc:"A name under brains, a path relative to this file, or a built-in brain"`
	Team       string               `doc:"ai by default, and player for the player"`
	Params     []source.Named[code] `doc:"Parameters for this pawn alone"`
	Blackboard []source.Named[code] `doc:"Starting values of keys"`
	Mocks      []gamefiles.Mock     `doc:"Named nodes to replace in this pawn's brain"`
	Color      code                 `doc:"A CSS colour name, or \"#rrggbb\" in quotes; white by default"`
	Facing     code                 `doc:"Degrees from +x towards +y; 0 by default"`
	Speed      code                 `doc:"Units a second; 600 by default"`
	Radius     code                 `doc:"42 by default"`
	JumpSpeed  code                 `doc:"The upward speed of a jump; 600 by default"`
	Health     code                 `doc:"100 by default"`
	Sight      sightDecl            `doc:"What it can see"`
	Hearing    code                 `doc:"How far away it hears a noise of loudness 1; 1000 by default"`
	Solid      code                 `doc:"Whether it pushes and is pushed; true by default"`
	OpensDoors code                 `doc:"Whether it plans through closed doors, and opens them as it comes; false by default"`
	Look       pawn.Look            `options:"robot,hound,turret,gem,pad,prop,hidden" doc:"How the window draws it"`
	Meter      source.Text          `doc:"A key, from 0 to 1, that the window shows over it"`

	brain *host.Definition
}

type sightDecl struct {
	Range code `doc:"1500 by default"`
	Angle code `doc:"The full width of the cone in degrees; 180 by default"`
}

type entryDecl struct {
	Pos      source.Pos
	At       code                 `key:",required" doc:"When it happens: at the start of that tick"`
	Pawn     source.Text          `doc:"The pawn or group that set, send, teleport and health act on"`
	Set      []source.Named[code] `doc:"Keys to write"`
	Send     source.Text          `doc:"An event, delivered on this tick"`
	Teleport code                 `doc:"A point to move to"`
	Health   code                 `doc:"The health to give it; 0 kills it"`
	Spawn    *orderDecl           `doc:"Pawns to make, which appear as this tick ends"`
	SetDoor  *swingDecl           `doc:"A door to open, close or lock"`
	Params   []source.Named[code] `doc:"New settings of the scenario's parameters"`
	Press    source.Text          `doc:"A key that goes down"`
	Release  source.Text          `doc:"A key that comes up"`
	Stick    code                 `doc:"Tilts the gamepad's stick to [x, y], each from -127 to 127"`
	Aim      code                 `doc:"The point that aim() gives from now on"`
}

type orderDecl struct {
	Template source.Text `key:",required" doc:"A name under templates"`
	At       code        `key:",required" doc:"A point or a pawn; they appear on the nearest free floor"`
	Count    code        `doc:"1 by default"`
}

type swingDecl struct {
	Door source.Text `key:",required" doc:"Its name"`
	To   code        `key:",required" doc:"open, closed or locked"`
}
