package level

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/pawn/geom"
)

type pair [2]float64

func (p pair) vec() gmath.Vec { return gmath.Vec{X: p[0], Y: p[1]} }

type ldtkEntity struct {
	ID     string      `json:"iid"`
	Class  string      `json:"__identifier"`
	At     pair        `json:"px"`
	Pivot  pair        `json:"__pivot"`
	Width  float64     `json:"width"`
	Height float64     `json:"height"`
	Fields []ldtkField `json:"fieldInstances"`
}

type ldtkField struct {
	Name  string          `json:"__identifier"`
	Type  string          `json:"__type"`
	Value json.RawMessage `json:"__value"`
}

// gridPoint is a cell of the entity's own layer, whose grid need not be that of the walls.
type gridPoint struct {
	X float64 `json:"cx"`
	Y float64 `json:"cy"`
}

// entityRef is the value of a field that refers to an entity, which may be in another level.
type entityRef struct {
	ID string `json:"entityIid"`
}

// centers is where the entities of a level are, by their IDs.
type centers map[string]gmath.Vec

func centersOf(layers []ldtkLayer, tileSize gmath.Vec) centers {
	all := centers{}
	for _, layer := range layers {
		for _, entity := range layer.Entities {
			all[entity.ID] = entity.shape(layer, tileSize).center()
		}
	}
	return all
}

func (e ldtkEntity) shape(layer ldtkLayer, tileSize gmath.Vec) shape {
	form := boxAround(gmath.Vec{X: e.Width, Y: e.Height}, e.Pivot.vec())
	return form.placed(e.At.vec().Add(layer.offset()), 0, tileSize)
}

func (l *Level) addEntities(layer ldtkLayer, tileSize gmath.Vec, others centers, at source.Pos) error {
	if len(l.Objects)+len(layer.Entities) > maxObjects {
		return errTooManyObjects
	}
	for i, entity := range layer.Entities {
		object, err := entity.object(layer, tileSize, others)
		if err != nil {
			return fmt.Errorf("entity %d (%.80q) of layer %.80q: %w", i+1, entity.Class, layer.Name, err)
		}
		object.Pos = at
		l.Objects = append(l.Objects, object)
	}
	return nil
}

func (e ldtkEntity) object(layer ldtkLayer, tileSize gmath.Vec, others centers) (Object, error) {
	if err := checkNumbers(e.At[0], e.At[1], e.Pivot[0], e.Pivot[1], e.Width, e.Height); err != nil {
		return Object{}, err
	}
	object := e.shape(layer, tileSize).object()
	object.Class = e.Class
	for _, field := range e.Fields {
		property, err := field.property(layer, tileSize, others)
		if err != nil {
			return Object{}, fmt.Errorf("field %.80q: %w", field.Name, err)
		}
		if field.Type == "String" && source.Name(field.Name) == "name" {
			object.Name = property.Text
			continue
		}
		object.add(property)
	}
	return object, nil
}

func (f ldtkField) property(layer ldtkLayer, tileSize gmath.Vec, others centers) (Property, error) {
	var text scalar
	var cells []*gridPoint
	var refs []*entityRef
	var err error
	switch f.Type {
	case "Point":
		cells = make([]*gridPoint, 1)
		err = decodePart(f.Value, &cells[0])
	case "Array<Point>":
		err = decodePart(f.Value, &cells)
	case "EntityRef":
		refs = make([]*entityRef, 1)
		err = decodePart(f.Value, &refs[0])
	case "Array<EntityRef>":
		err = decodePart(f.Value, &refs)
	default:
		err = decodePart(f.Value, &text)
	}
	if err != nil {
		return Property{}, errors.New("the value is not of the field's type")
	}
	property := Property{Name: f.Name, Text: string(text), IsList: f.Type == "Array<Point>" || f.Type == "Array<EntityRef>"}
	for _, ref := range refs {
		if ref == nil || ref.ID == "" {
			continue
		}
		if center, isHere := others[ref.ID]; isHere {
			property.Points = append(property.Points, center)
		} else {
			property.Dangles = true
		}
	}
	for _, cell := range cells {
		if cell == nil {
			continue
		}
		if err := checkNumbers(cell.X, cell.Y); err != nil {
			return Property{}, err
		}
		middle := geom.Scale(gmath.Vec{X: cell.X + 0.5, Y: cell.Y + 0.5}, float64(layer.GridSize))
		property.Points = append(property.Points, inTiles(middle.Add(layer.offset()), tileSize))
	}
	return property, nil
}
