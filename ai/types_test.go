package ai_test

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/brainfile"
	"github.com/btarena/arena/ai/bt"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/ai/statetree"
	"github.com/btarena/arena/internal/scenariotest"
)

type (
	entity struct{ index, generation uint32 }
	vec3   struct{ X, Y, Z float32 }
	unitID uint16
	tag    string
	unit   struct{ Health float64 }
	damage struct {
		Amount float32
		By     unitID
		Kinds  []tag
	}
)

func ownTypes(more ...ai.Extension) []ai.Extension {
	return append(more, ai.TypeOf[entity]("entity"), ai.TypeOf[vec3]("vec3"), ai.TypeOf[unitID]("unit_id"), ai.TypeOf[*unit]("unit"), ai.TypeOf[damage]("damage"))
}

// roundTrip writes a key through a handle, copies it in YAML, in a task and through a function, and saves it.
func roundTrip[T any](t *testing.T, typeName string, v T, shown string) {
	t.Run(typeName, func(t *testing.T) {
		brain := load(strings.ReplaceAll(`
events: {gift: TYPE}
blackboard: {In: TYPE, Set: TYPE, Called: TYPE, Copied: TYPE, Sent: TYPE, Team: {type: TYPE, shared: true}, Same: bool}
tree:
  sequence:
    - set: {Set: In, Called: same(In), Team: In}
    - copy: {from: In, into: Copied}
    - send: {event: gift, payload: In}
    - wait: 1t
    - set: {Sent: payload("gift"), Same: Sent == In and Called == Team}
    - wait: forever`, "TYPE", typeName), ownTypes(ai.NewInstant("copy", "", &copying[T]{}), ai.Func1("same", "", func(_ *ai.Context, v T) T { return v }))...)
		crowd, a := spawn(brain)
		in, err := ai.KeyOf[T](brain, "In")
		scenariotest.Must(t, errors.Join(err, in.Set(crowd, a, v), crowd.Tick()))
		loaded, lost := reopened(t, crowd, brain)
		if lost != nil || loaded.Hash() != crowd.Hash() {
			t.Errorf("the save has another hash, and lost: %v", lost)
		}
		run(loaded, 1)
		shows(t, loaded, a, "In", shown, "Same", "true")
		for _, name := range []string{"Set", "Called", "Copied", "Sent", "Team"} {
			key, err := ai.KeyOf[T](brain, name)
			scenariotest.Must(t, err)
			for range 2 { // the second goes the quick way
				if got := key.Get(loaded, a); !reflect.DeepEqual(got, v) {
					t.Errorf("%s is %v, want %v", name, got, v)
				}
			}
		}
	})
}

type copying[T any] struct {
	From ai.Expr[T]
	Into ai.Key[T]
}

func (t *copying[T]) Run(c *ai.Context) ai.Status {
	t.Into.Set(c, t.From.Get(c))
	return ai.Success
}

func TestAValueOfAnyTypeGoesEverywhere(t *testing.T) {
	roundTrip(t, "entity", entity{7, 2}, "[7, 2]")
	roundTrip(t, "vec3", vec3{1, 2.5, -3}, "[1, 2.5, -3]")
	roundTrip(t, "float", float32(1.5), "1.5")
	roundTrip(t, "int", int8(-4), "-4")
	roundTrip(t, "unit_id", unitID(60_000), "60000")
	roundTrip(t, "text", "Grüße, 世界", "Grüße, 世界")
	roundTrip(t, "text", tag("Boss"), "Boss")
	roundTrip(t, "list of int", []int{1, 0, 3}, "[1, 0, 3]")
	roundTrip(t, "list of vec", []gmath.Vec{{X: 1}, {Y: 2}}, "[[1, 0], [0, 2]]")
	roundTrip(t, "list of entity", []entity{{1, 2}, {}}, "[[1, 2], [0, 0]]")
	roundTrip(t, "damage", damage{2, 3, []tag{"fire"}}, "[2, 3, [fire]]")
}

func TestExpressionsWorkWithOwnTypes(t *testing.T) {
	ally := &unit{Health: 40}
	for _, row := range [][3]string{
		{"float", "Pos.y + Route[len(Route) - 1].x", "5"},
		{"vec3", "[Pos.z, Id * 2, 0]", "[3, 14, 0]"},
		{"bool", "contains(Names, 'b') and not contains(Names, Name)", "true"},
		{"bool", "is_set(Pos) and is_set(Id) and is_set(Route) and Pos != none and not is_set(Nobody) and Nobody == none", "true"},
		{"text", "Id > 5 ? Names[0] : Name", "a"},
		{"text", "plain words, and Name", "plain words, and Name"},
		{"text", "Name", "Bob"},
		{"list of vec", "[[Id, 1], Route[0]]", "[[7, 1], [1, 2]]"},
		{"list of int", "[]", "[]"},
		{"unit_id", "none", "0"},
		{"float", "ally().health", "40"},
		{"float", "Route[2].x", "Route[2].x is read from an unset point"},
		{"float", "Nobody.health", "is read from something that is unset"},
		{"float", "Pos.w", `has no exported field "w"`},
		{"vec3", "[1, 2]", "is written [x, y, z]"},
		{"entity", "[1, 2]", "has fields that only Go can set"},
		{"entity", "Pos", "is of type ai_test.vec3, and a ai_test.entity is needed here"},
		{"damage", "[1, 70000, []]", "70000 does not fit a ai_test.unitID"},
		{"float", "len(Id)", "a list is needed here"},
		{"vec4", "none", `unknown type "vec4"; did you mean`},
	} {
		brain, err := brainfile.Read("types.yaml", fmt.Sprintf(`
blackboard:
  Pos: {type: vec3, value: [1, 2, 3]}
  Route: {type: list of vec, value: [[1, 2], [3, 4]]}
  Names: {type: list of text, value: "['a', 'b']"}
  Name: {type: text, value: Bob}
  Id: {type: unit_id, value: 7}
  Nobody: unit
  Out: %s
tree: {set: {Out: %q}}`, row[0], row[1]), bt.NewRegistry().Add(ownTypes(ai.Func0("ally", "", func(*ai.Context) *unit { return ally }))...))
		var crowd *ai.Crowd
		if err == nil {
			crowd, _ = spawn(brain)
			err = crowd.Tick()
		}
		if err != nil {
			scenariotest.ErrorHas(t, err, row[2])
		} else {
			shows(t, crowd, 0, "Out", row[2])
		}
	}
}

func TestAHandleAllocatesNothingAndChecksItsKey(t *testing.T) {
	brain := load("blackboard: {HP: float, Who: entity, Name: text, Seen: bool}\ntree: {when: HP > 0, set: {Seen: true}}", ownTypes()...)
	crowd, a := spawn(brain)
	hp, _ := ai.KeyOf[float32](brain, "hp")
	who, _ := ai.KeyOf[entity](brain, "Who")
	name, _ := ai.KeyOf[string](brain, "Name")
	run(crowd, 3)
	allocations := testing.AllocsPerRun(10, func() {
		check(hp.Set(crowd, a, hp.Get(crowd, a)+1))
		check(who.Set(crowd, a, entity{who.Get(crowd, a).index + 1, 0}))
		check(name.Set(crowd, a, "x"))
	})
	run(crowd, 1)
	shows(t, crowd, a, "HP", "11", "Who", "[11, 0]", "Name", "x", "Seen", "true")
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
	scenariotest.ErrorHas(t, hp.Set(crowd, a, float32(math.NaN())), "NaN is not a number")
	_, err := ai.KeyOf[int](brain, "HP")
	scenariotest.ErrorHas(t, err, "is of type float, which the Go type int cannot hold")
	_, err = ai.KeyOf[string](brain, "Nmae")
	scenariotest.ErrorHas(t, err, `did you mean "Name"?`)
}

func TestEveryHitOfATickIsReadWithItsSender(t *testing.T) {
	hit := ai.MessageOf[damage]("hit")
	var heard []string
	brain := load(`
events: {hit: damage}
blackboard: {HP: {type: float, value: 100}, Worst: pawn}
evaluators:
  - {event: hit, set: {HP: HP - payload("hit").amount}}
  - {event: hit, when: payload("hit").amount > 20, set: {Worst: sender("hit")}}
  - listen
states:
  - {name: Up, transitions: [{to: Down, event: hit, when: payload("hit").amount > 20}]}
  - {name: Down}`, ownTypes(does("listen", func(c *ai.Context) {
		for from, blow := range hit.Received(c) {
			heard = append(heard, fmt.Sprint(c.Name(from), " ", blow.Amount))
		}
	}))...)
	striker := load("events: {hit: damage}\nparams: {power: 1}\ntree: {sequence: [{send: {event: hit, to: all, payload: '[$power, 0, []]'}}, {wait: forever}]}", ownTypes()...)
	crowd, victim := spawn(brain)
	add(t, crowd, ai.Spawn{Name: "ogre", Program: striker, Params: ai.Params{}.Set("power", ai.ValueOf(30))})
	imp := add(t, crowd, ai.Spawn{Name: "imp", Program: striker})
	run(crowd, 1)
	scenariotest.Must(t, hit.Send(crowd, imp, victim, damage{Amount: 4}))
	run(crowd, 2)
	shows(t, crowd, victim, "HP", "65", "Worst", "ogre")
	if want := []string{"ogre 30", "imp 1", "imp 4"}; !slices.Equal(heard, want) || crowd.State(victim) != "Down" {
		t.Errorf("it is %s, and heard %q", crowd.State(victim), heard)
	}
	scenariotest.Must(t, ai.MessageOf[vec3]("hit").Send(crowd, imp, victim, vec3{}))
	scenariotest.ErrorHas(t, crowd.Tick(), "the payload of the event hit: [0, 0, 0] is a ai_test.vec3, not a ai_test.damage")
}

func isLate(c *ai.Context) bool { return c.Now() >= 3 }

func TestConditionsCanBeGoFunctions(t *testing.T) {
	brain, err := ai.Compile(ai.Define("go", statetree.Machine(
		statetree.New("Never").If(func(*ai.Context) bool { return false }),
		statetree.New("Early").Transitions(statetree.To("Late").If(isLate)),
		statetree.New("Late").Tasks(bt.Sequence(bt.CheckFunc(isLate), bt.Set("N", "time * 60").When("N == 0").If(isLate))),
	)).Key("N", ai.Float), bt.NewRegistry())
	scenariotest.Must(t, err)
	crowd, a := spawn(brain)
	run(crowd, 9)
	shows(t, crowd, a, "N", "3")
	if graph := inspect.Mermaid(brain); !strings.Contains(graph, "is_late()") {
		t.Errorf("the graph does not name the function:\n%s", graph)
	}
}

func TestAnUnsetStructHoldsNoAgent(t *testing.T) {
	type threat struct {
		Who   ai.Actor
		Level float64
	}
	brain := load(`
blackboard: {Threat: threat, Known: bool, Who: pawn}
tree: {set: {Known: is_set(Threat), Who: Threat.who}}`, ai.TypeOf[threat]("threat"))
	crowd, first := spawn(brain)
	run(crowd, 1)
	shows(t, crowd, first, "Known", "false", "Who", "none")

	key, err := ai.KeyOf[threat](brain, "Threat")
	scenariotest.Must(t, errors.Join(err, key.Set(crowd, first, threat{Who: first})))
	crowd, _ = reopened(t, crowd, brain)
	run(crowd, 1)
	shows(t, crowd, first, "Known", "true", "Who", "bot")
}

func TestANumberThatItsReaderCannotHoldIsAnError(t *testing.T) {
	var ammo ai.Handle[uint8]
	brain := load("blackboard: {Ammo: {type: int, value: -1}}\ntree: {when: time > 0, read: }", does("read", func(c *ai.Context) { ammo.Read(c) }))
	crowd, a := spawn(brain)
	scenariotest.ErrorHas(t, ammo.Set(crowd, a, 1), "get one from KeyOf")
	ammo, err := ai.KeyOf[uint8](brain, "Ammo")
	scenariotest.Must(t, err)
	for range 2 { // the second finds the key at hand
		if got := ammo.Get(crowd, a); got != 0 {
			t.Errorf("-1 reads as %d", got)
		}
	}
	scenariotest.ErrorHas(t, crowd.Tick(), "Handle.Get: the key Ammo of bot: -1 does not fit a uint8")
	scenariotest.ErrorHas(t, crowd.Tick(), "key Ammo: -1 does not fit a uint8")
}

func TestAnEventMayBeSpeltAsATextKeyIsAndTextsAreNotAdded(t *testing.T) {
	crowd, a := spawn(load(`
blackboard: {Order: text}
tree:
  services: [{event: order, set: {Order: heard}}]
  send: {event: order, to: self}`))
	run(crowd, 2)
	shows(t, crowd, a, "Order", "heard")
	_, err := brainfile.Read("b.yaml", `{blackboard: {Name: text}, tree: {set: {Name: Name + "s"}}}`, bt.NewRegistry())
	scenariotest.ErrorHas(t, err, "+ does not work on")
}

func TestASecondIfIsRefused(t *testing.T) {
	_, err := ai.Compile(ai.Define("twice", bt.Log("hi").If(isLate).If(isLate)), bt.NewRegistry())
	scenariotest.ErrorHas(t, err, "If is given twice")
}

type shout struct {
	Loudness ai.Expr[int]
}

var cry = ai.MessageOf[int]("cry")

func (s *shout) Run(c *ai.Context) ai.Status {
	cry.Post(c, ai.ToTeam, s.Loudness.Get(c))
	return ai.Success
}

func TestATaskPostsAPayloadThatAServiceReads(t *testing.T) {
	def := ai.Define("crier", bt.Sequence(bt.Instant(&shout{ai.Const(7)}), bt.Wait("forever")).Services(bt.On("cry", bt.Set("Heard", `Heard + payload("cry")`))))
	def.Key("Heard", ai.Int).Event("cry", "int")
	brain, err := ai.Compile(def, bt.NewRegistry())
	scenariotest.Must(t, err)
	crowd := ai.NewCrowd(1, nil)
	first, err := crowd.Add(ai.Spawn{Name: "criers", Count: 3, Program: brain})
	scenariotest.Must(t, errors.Join(err, crowd.Tick(), crowd.Tick()))
	if heard := crowd.Blackboard(first).Get("Heard").Int; heard != 14 {
		t.Errorf("it has heard %d from the other two", heard)
	}
}
