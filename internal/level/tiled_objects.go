package level

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai/source"
)

// placedObject is a Tiled object with all that it inherits, and its shape in tiles.
type placedObject struct {
	pos         source.Pos
	id          int
	name, class string
	shape       shape
	properties  propertyList
	isWall      bool
}

func (r *tiledReader) placeObjects(layer placedLayer, isWall bool) error {
	if len(r.objects)+len(layer.Objects) > maxObjects {
		return source.Errorf(r.file.pos(), "%v", errTooManyObjects)
	}
	r.objects = slices.Grow(r.objects, len(layer.Objects))
	for _, o := range layer.Objects {
		at := r.file.atLine(o.line)
		pivot, err := r.complete(&o, at)
		if err != nil {
			return err
		}
		form, err := r.shapeOf(o, pivot, layer.offset)
		if err != nil {
			return source.Errorf(at, "%s: %v", o.label(), err)
		}
		r.objects = append(r.objects, placedObject{
			pos:        at,
			id:         o.ID,
			name:       o.Name,
			class:      cmp.Or(o.Class, o.Type),
			shape:      form,
			properties: o.Properties.merged(),
			isWall:     isWall && form.kind != point,
		})
	}
	return nil
}

func (o *tiledObject) label() string {
	if o.Name == "" {
		return fmt.Sprintf("object %d", o.ID)
	}
	return fmt.Sprintf("object %d (%.80q)", o.ID, o.Name)
}

// complete gives an object what it inherits from its template and then its tile, and returns its pivot.
func (r *tiledReader) complete(o *tiledObject, at source.Pos) (pivot gmath.Vec, err error) {
	tiles := r.palette
	if o.Template != "" {
		base, err := r.loadTemplate(o.Template, at)
		if err != nil {
			return pivot, err
		}
		if o.GID == 0 {
			tiles = base.palette
		}
		o.inherit(base.object)
	}
	if o.GID == 0 {
		return pivot, nil
	}
	set, tile := r.findTile(tiles, o.GID)
	o.inherit(tiledObject{
		Class:      tile.Class,
		Type:       tile.Type,
		Width:      cmp.Or(set.TileWidth, r.tileSize.X),
		Height:     cmp.Or(set.TileHeight, r.tileSize.Y),
		Properties: tile.Properties,
	})
	return set.pivot(), nil
}

func (r *tiledReader) shapeOf(o tiledObject, pivot, offset gmath.Vec) (shape, error) {
	if !r.copies.spend(len(o.Polygon) + len(o.Polyline) + o.Properties.cost()) {
		return shape{}, errTooManyCopies
	}
	degrees := 0.0
	if o.Rotation != nil {
		degrees = *o.Rotation
	}
	if err := checkNumbers(o.X, o.Y, o.Width, o.Height, degrees); err != nil {
		return shape{}, err
	}
	form := boxAround(gmath.Vec{X: o.Width, Y: o.Height}, pivot)
	switch {
	case len(o.Polygon) > 0:
		form = o.Polygon.shape(polygon)
	case len(o.Polyline) > 0:
		form = o.Polyline.shape(polyline)
	case bool(o.Point):
		form = boxAround(gmath.Vec{}, pivot)
	case bool(o.Ellipse) && form.kind == box:
		form.kind = ellipse
	}
	for _, corner := range form.corners {
		if err := checkNumbers(corner.X, corner.Y); err != nil {
			return shape{}, err
		}
	}
	return form.placed(offset.Add(gmath.Vec{X: o.X, Y: o.Y}), degrees, r.tileSize), nil
}

func (l cornerList) shape(kind shapeKind) shape {
	corners := make([]gmath.Vec, len(l))
	for i, c := range l {
		corners[i] = gmath.Vec{X: c.X, Y: c.Y}
	}
	return shape{kind, corners}
}

// finishObjects returns the objects that are more than walls. Their shapes must be in their final
// places, since properties refer to them.
func (r *tiledReader) finishObjects() ([]Object, error) {
	shapes := map[int]shape{}
	for _, o := range r.objects {
		if o.id != 0 { // a reference to 0 is one that is not set
			shapes[o.id] = o.shape
		}
	}
	var objects []Object
	for _, o := range r.objects {
		if o.isWall && o.class == "" {
			continue
		}
		object := o.shape.object()
		object.Pos = o.pos
		object.Name = o.name
		object.Class = o.class
		for _, p := range o.properties {
			property := p.resolve(shapes)
			if !r.copies.spend(len(property.Points)) {
				return nil, source.Errorf(o.pos, "%v", errTooManyCopies)
			}
			object.add(property)
		}
		objects = append(objects, object)
	}
	return objects, nil
}

func (p tiledProperty) resolve(shapes map[int]shape) Property {
	property := Property{Name: p.Name}
	text := cmp.Or(string(p.Value), p.Lines)
	switch p.Type {
	case "", "string", "int", "float", "bool", "file":
		property.Text = text
	case "color":
		property.Text = text
		if len(text) == len("#aarrggbb") {
			property.Text = "#" + text[len("#aa"):]
		}
	case "object":
		id, _ := strconv.Atoi(text) // a bad id then refers to nothing
		target, ok := shapes[id]
		property.Dangles = !ok && id != 0
		if ok {
			property.Points = slices.Clone(target.path())
			property.IsList = property.Points != nil
			if !property.IsList {
				property.Points = []gmath.Vec{target.center()}
			}
		}
	}
	return property
}
