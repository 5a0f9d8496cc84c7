// Package sphere is the geometry behind GEOGRAPHY: sets of points, lines and polygons with geodesic edges.
//
// A Draft is geometry as someone wrote it, in WKT, WKB or GeoJSON. Building it gives a Shape, whose parts do not
// overlap. Building, overlay, buffering and the predicates all rest on one structure, the arrangement, which cuts
// its inputs wherever they meet and knows what lies on each side of every piece.
//
// Errors in the input are plain errors, for the caller to introduce. Limits are reported as *bq.Error.
package sphere

import (
	"iter"
	"math"
	"slices"

	"github.com/golang/geo/s1"
	"github.com/golang/geo/s2"

	"github.com/bqconform/bqconform/bq"
)

// Radius is that of BigQuery's Earth, in metres.
const Radius = 6371010.0

// snapRadius, a micrometre, is how near two things must be to touch.
// It is well above the error of writing a coordinate with 15 digits.
const snapRadius = s1.Angle(1e-6 / Radius)

// maxVertices bounds the geometry that one operation may make.
const maxVertices = 1 << 21

func tooManyVertices() error {
	return bq.Rejection(bq.ReasonResourcesExceeded, "Resources exceeded during query execution: A geography has more than %d vertices.", maxVertices)
}

// Shape is a closed set of points on the sphere. The zero Shape is empty.
type Shape struct {
	Points   []s2.Point
	Lines    []Line
	Polygons []Polygon
}

// Line is a chain of geodesic edges.
type Line []s2.Point

// Ring is a closed chain with its inside on the left. Its first vertex is not repeated at the end.
type Ring []s2.Point

// Polygon is what lies inside all of its rings: a shell and then any holes. With no rings it is the whole globe.
type Polygon []Ring

// Globe returns the whole sphere.
func Globe() Shape { return Shape{Polygons: []Polygon{{}}} }

// OfPoint returns the shape of one point.
func OfPoint(p s2.Point) Shape { return Shape{Points: []s2.Point{p}} }

// OfLine returns the shape of one line, as it stands.
func OfLine(line Line) Shape { return Shape{Lines: []Line{line}} }

// Gather returns the parts of all the shapes together. They may overlap until they are given to Dissolve.
func Gather(shapes ...Shape) Shape {
	var all Shape
	for _, s := range shapes {
		all.add(s)
	}
	return all
}

func (s *Shape) add(other Shape) {
	s.Points = append(s.Points, other.Points...)
	s.Lines = append(s.Lines, other.Lines...)
	s.Polygons = append(s.Polygons, other.Polygons...)
}

// Count returns the number of points, lines and polygons.
func (s Shape) Count() int { return len(s.Points) + len(s.Lines) + len(s.Polygons) }

// IsEmpty reports whether the shape has no parts.
func (s Shape) IsEmpty() bool { return s.Count() == 0 }

// IsPoint reports whether the shape is a single point.
func (s Shape) IsPoint() bool { return s.Count() == 1 && len(s.Points) == 1 }

func (s Shape) isGlobe() bool { return len(s.Polygons) == 1 && len(s.Polygons[0]) == 0 }

// Dimension returns that of the highest part, or -1 for an empty shape.
func (s Shape) Dimension() int {
	switch {
	case len(s.Polygons) > 0:
		return 2
	case len(s.Lines) > 0:
		return 1
	case len(s.Points) > 0:
		return 0
	}
	return -1
}

// Parts returns each point, line and polygon as a shape of its own.
func (s Shape) Parts() []Shape {
	parts := make([]Shape, 0, s.Count())
	for _, p := range s.Points {
		parts = append(parts, OfPoint(p))
	}
	for _, line := range s.Lines {
		parts = append(parts, OfLine(line))
	}
	for _, polygon := range s.Polygons {
		parts = append(parts, Shape{Polygons: []Polygon{polygon}})
	}
	return parts
}

// Outlines returns the rings of all the polygons, as closed lines.
func (s Shape) Outlines() []Line {
	var lines []Line
	for _, ring := range slices.Concat(s.Polygons...) {
		lines = append(lines, ring.Line())
	}
	return lines
}

// Vertices returns every vertex, with the first of each ring twice.
func (s Shape) Vertices() []s2.Point {
	return slices.Concat(Line(s.Points), slices.Concat(s.Lines...), slices.Concat(s.Outlines()...))
}

// edges yields the ends of every edge. A point is an edge of no length.
func (s Shape) edges() iter.Seq2[s2.Point, s2.Point] {
	return func(yield func(a, b s2.Point) bool) {
		for _, p := range s.Points {
			if !yield(p, p) {
				return
			}
		}
		for _, line := range slices.Concat(s.Lines, s.Outlines()) {
			for i := 1; i < len(line); i++ {
				if !yield(line[i-1], line[i]) {
					return
				}
			}
		}
	}
}

// depthAt returns how many of the polygons hold a point, which should not be on a ring.
func (s Shape) depthAt(p s2.Point) int {
	depth := 0
	for _, polygon := range s.Polygons {
		depth++
		for _, ring := range polygon {
			if !ring.holds(p) {
				depth--
			}
		}
	}
	return depth
}

// Boundary returns the rings of the polygons and the ends of the open lines, which may overlap.
func (s Shape) Boundary() Shape {
	boundary := Shape{Lines: s.Outlines()}
	for _, line := range s.Lines {
		if !line.IsClosed() {
			boundary.Points = append(boundary.Points, line[0], line[len(line)-1])
		}
	}
	return boundary
}

// IsClosed reports whether the line ends where it starts.
func (l Line) IsClosed() bool { return near(l[0], l[len(l)-1]) }

// IsRing reports whether a line of a Shape is closed and meets itself nowhere else.
func (l Line) IsRing() bool {
	distinct := map[s2.Point]bool{}
	for _, p := range l[1:] {
		distinct[p] = true
	}
	return l.IsClosed() && len(distinct) == len(l)-1
}

// Line returns the ring as a closed line.
func (r Ring) Line() Line { return append(slices.Clip(Line(r)), r[0]) }

// Reversed returns the ring around the rest of the sphere.
func (r Ring) Reversed() Ring {
	r = slices.Clone(r)
	slices.Reverse(r)
	return r
}

// isSmall reports whether the inside is at most a hemisphere.
func (r Ring) isSmall() bool {
	const roundingError = 1e-12
	var turn s1.Angle
	for i, p := range r {
		turn += s2.TurnAngle(p, r[(i+1)%len(r)], r[(i+2)%len(r)])
	}
	return turn > -roundingError
}

// small returns the ring or its reverse, whichever has less inside.
func (r Ring) small() Ring {
	if r.isSmall() {
		return r
	}
	return r.Reversed()
}

// holds counts crossings from the first corner, where the inside is known, so it needs no index.
func (r Ring) holds(p s2.Point) bool {
	inside := s2.AngleContainsVertex(r[len(r)-1], r[0], r[1])
	from := r[0]
	for _, to := range []s2.Point{waypoint(from, p), p} {
		crosser := s2.NewChainEdgeCrosser(from, to, r[len(r)-1])
		for _, vertex := range r {
			inside = inside != crosser.EdgeOrVertexChainCrossing(vertex)
		}
		from = to
	}
	return inside
}

// waypoint returns a point that a geodesic joins to each of two points, even if they are antipodes.
func waypoint(a, b s2.Point) s2.Point {
	if a.Dot(b.Vector) > 0 {
		return b
	}
	return s2.Ortho(a)
}

func near(a, b s2.Point) bool {
	return a.Sub(b.Vector).Norm2() <= float64(snapRadius*snapRadius)
}

func antipode(p s2.Point) s2.Point { return s2.Point{Vector: p.Mul(-1)} }

func metres(angle s1.Angle) float64 { return angle.Radians() * Radius }

func angleOf(metres float64) s1.Angle { return s1.Angle(min(metres/Radius, math.Pi)) }
