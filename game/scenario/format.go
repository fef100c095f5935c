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
	Seed        code                           `doc:"Decides every roll and scattered place; 1 by default"`
	Duration    code                           `doc:"The length of a headless run; 10s by default"`
	Params      []source.Named[host.ParamDecl] `doc:"Parameters, read as $name here and in every brain"`
	Map         mapDecl                        `doc:"The ground"`
	Player      *pawnDecl                      `doc:"The pawn that a person can drive"`
	Pawns       []*pawnDecl                    `doc:"The other pawns and groups"`
	Brains      []source.Named[*source.Value]  `doc:"Brains, by name"`
	Mocks       []gamefiles.Mock               `doc:"Named nodes to replace in every brain, each with success, failure or the arguments of mock"`
	Timeline    []entryDecl                    `doc:"Things that happen at set times"`
	checks.Decl
	Controls []source.Named[string] `doc:"For the window: keys, each with what it does"`
	Hints    []hintDecl             `doc:"For the window: lines to show over the arena"`
}

type hintDecl struct {
	Text string `key:",main,required" doc:"The line"`
	When code   `doc:"It shows while this holds"`
}

type mapDecl struct {
	Pos   source.Pos
	Size  code        `doc:"The [width, height] of open ground; [4000, 4000] by default"`
	Tiles rows        `doc:"Rows of . for floor and # for wall, after tiles: |"`
	File  source.Text `doc:"A file of such rows, or in the Moving AI format"`
	Cell  code        `doc:"The side of a tile; 100 by default"`
}

type pawnDecl struct {
	Pos        source.Pos
	Name       source.Text          `doc:"What expressions call it"`
	Count      code                 `doc:"Makes a group of this many, name[0] and so on"`
	At         code                 `doc:"Where it stands; otherwise the seed places it"`
	Area       *source.Value        `doc:"The [x, y, width, height] that the seed places it in; anywhere by default"`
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
	Look       pawn.Look            `options:"robot,hound,turret,gem,pad" doc:"How the window draws it"`

	brain *host.Definition
}

type sightDecl struct {
	Range code `doc:"1500 by default"`
	Angle code `doc:"The full width of the cone in degrees; 180 by default"`
}

type entryDecl struct {
	Pos      source.Pos
	At       code                 `key:",required" doc:"When it happens: at the start of that tick"`
	Pawn     source.Text          `doc:"The pawn or group that set, send and teleport act on"`
	Set      []source.Named[code] `doc:"Keys to write"`
	Send     source.Text          `doc:"An event, delivered on this tick"`
	Teleport code                 `doc:"A point to move to"`
	Params   []source.Named[code] `doc:"New settings of the scenario's parameters"`
	Press    source.Text          `doc:"A key that goes down"`
	Release  source.Text          `doc:"A key that comes up"`
	Stick    code                 `doc:"Tilts the gamepad's stick to [x, y], each from -127 to 127"`
}
