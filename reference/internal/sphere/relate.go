package sphere

import (
	"context"

	"github.com/golang/geo/s2"
)

// Relation says which of the exterior, boundary and interior of one shape meet which of another's.
// It is exact but for where the exterior of the second is concerned, which no predicate needs.
type Relation [3][3]bool

// Relate returns how a stands to b.
func Relate(ctx context.Context, a, b Shape) (Relation, error) {
	var m Relation
	if b.IsPoint() {
		m[a.locate(b.Points[0])][interior] = true
		return m, nil
	}
	r, err := arrange(ctx, a, b)
	if err != nil {
		return m, err
	}
	mark := func(at locations) { m[at[0]][at[1]] = true }
	mark(locateFace(r.base))
	for id := range r.arcs {
		mark(locateFace(r.arcs[id].left))
		mark(r.locateEdge(id))
	}
	for i := range r.nodes {
		mark(r.locateNode(&r.nodes[i]))
	}
	return m, nil
}

// Intersects reports whether the shapes share a point.
func (m Relation) Intersects() bool {
	return m[interior][interior] || m[interior][boundary] || m[boundary][interior] || m[boundary][boundary]
}

// Covers reports whether the second shape is not empty and has no point outside the first.
func (m Relation) Covers() bool {
	return m.Intersects() && !m[exterior][interior] && !m[exterior][boundary]
}

// Contains reports whether the first shape covers the second, and their interiors meet.
func (m Relation) Contains() bool { return m.Covers() && m[interior][interior] }

// Touches reports whether the shapes meet, but their interiors do not.
func (m Relation) Touches() bool { return m.Intersects() && !m[interior][interior] }

func (s Shape) locate(p s2.Point) location {
	if (Shape{Polygons: s.Polygons}).passesThrough(p) {
		return boundary
	}
	isEnd := false
	for _, line := range s.Lines {
		isEnd = isEnd != near(p, line[0]) != near(p, line[len(line)-1])
	}
	switch {
	case isEnd:
		return boundary
	case s.depthAt(p) > 0, Shape{Points: s.Points, Lines: s.Lines}.passesThrough(p):
		return interior
	}
	return exterior
}

func (s Shape) passesThrough(p s2.Point) bool {
	for a, b := range s.edges() {
		if near(p, a) || near(p, b) || onEdge(p, a, b) {
			return true
		}
	}
	return false
}
