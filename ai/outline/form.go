package outline

// Form is a type of node that the tree engine knows itself: a composite, check or run.
type Form struct {
	Name, Doc string
	Shape     Shape
	Picks     Picks
	// Together is set if its children run at the same time.
	Together bool
}

// Shape is how the value of a [Form] is written.
type Shape uint8

// The shapes.
const (
	ListOfNodes Shape = iota
	MainAndBackground
	Expression
	BrainReference
)

// Picks is how a composite chooses one child over the others.
type Picks uint8

// The ways to pick, by which explanations say why the other children lost. PicksFirst promises that each child ahead
// of the running one has failed or was blocked. A composite that runs all its children, or picks in another way, picks none.
const (
	PicksNone Picks = iota
	PicksFirst
	PicksByScore
	PicksByWeight
)
