package sphere

import (
	"cmp"
	"math"
	"slices"

	"github.com/golang/geo/r1"
	"github.com/golang/geo/r3"
	"github.com/golang/geo/s1"
	"github.com/golang/geo/s2"
)

// Box lies between two meridians and two parallels, in degrees. East is past 180 if it crosses the antimeridian.
type Box struct{ West, South, East, North float64 }

// Bound returns the least box around a shape that is not empty.
func (s Shape) Bound() Box {
	lats := r1.EmptyInterval()
	var spans []r1.Interval
	for a, b := range s.edges() {
		from, to := degrees(a), degrees(b)
		lats = lats.AddPoint(from.Y).AddPoint(to.Y)
		// An edge is furthest from the equator where it crosses the plane through the poles and its own normal.
		for _, p := range crossings(a, b, a.PointCross(b).Cross(northPole.Vector), 0) {
			lats = lats.AddPoint(degrees(p).Y)
		}
		span := r1.IntervalFromPoint(rounded(from.X)).AddPoint(rounded(to.X))
		if span.Length() > 180 {
			span = r1.Interval{Lo: span.Hi, Hi: span.Lo + 360}
		}
		spans = append(spans, span)
	}
	for _, pole := range []s2.Point{northPole, antipode(northPole)} {
		if (Shape{Polygons: s.Polygons}).locate(pole) == interior {
			lats, spans = lats.AddPoint(90*pole.Z), append(spans, r1.Interval{Lo: -180, Hi: 180})
		}
	}
	lngs := leastCover(spans)
	return Box{West: lngs.Lo, South: rounded(lats.Lo), East: lngs.Hi, North: rounded(lats.Hi)}
}

// leastCover returns every longitude but the widest gap between the spans.
func leastCover(spans []r1.Interval) r1.Interval {
	slices.SortFunc(spans, func(a, b r1.Interval) int { return cmp.Compare(a.Lo, b.Lo) })
	east := slices.MaxFunc(spans, func(a, b r1.Interval) int { return cmp.Compare(a.Hi, b.Hi) }).Hi
	cover, widest, reached := r1.Interval{Lo: -180, Hi: 180}, 0.0, east-360
	for i, span := range spans {
		if gap := span.Lo - reached; gap > widest {
			cover, widest = r1.Interval{Lo: span.Lo, Hi: rounded(reached + 360)}, gap
			if i == 0 {
				cover.Hi = east
			}
		}
		reached = max(reached, span.Hi)
	}
	return cover
}

// crossings returns the points of an edge whose dot product with a direction is the given one.
func crossings(a, b s2.Point, direction r3.Vector, product float64) (points []s2.Point) {
	ahead := s2.Point{Vector: a.PointCross(b).Cross(a.Vector).Normalize()}
	x, y := direction.Dot(a.Vector), direction.Dot(ahead.Vector)
	peak, offset := math.Atan2(y, x), math.Acos(product/math.Hypot(x, y)) // NaN if there are none
	for _, along := range []float64{peak - offset, peak + offset} {
		if along := s1.Angle(along).Normalized(); along > 0 && along < a.Distance(b) {
			points = append(points, s2.PointOnRay(a, ahead, along))
		}
	}
	return points
}

// Meets reports whether the shape has a point in a box.
func (s Shape) Meets(box Box) bool {
	if box.South > box.North {
		return false
	}
	for a, b := range s.edges() {
		candidates := []s2.Point{a, b}
		for _, lat := range []float64{box.South, box.North} {
			candidates = append(candidates, crossings(a, b, northPole.Vector, math.Sin(lat*math.Pi/180))...)
		}
		for _, lng := range []float64{box.West, box.East} {
			sin, cos := math.Sincos(lng * math.Pi / 180)
			candidates = append(candidates, crossings(a, b, r3.Vector{X: -sin, Y: cos}, 0)...)
		}
		if slices.ContainsFunc(candidates, box.holds) {
			return true
		}
	}
	return s.depthAt(s2.PointFromLatLng(s2.LatLngFromDegrees(box.South, box.West))) > 0
}

func (b Box) holds(p s2.Point) bool {
	at, margin := degrees(p), snapRadius.Degrees()
	fromMiddle := math.Abs(math.Remainder(at.X-(b.West+b.East)/2, 360))
	return at.Y >= b.South-margin && at.Y <= b.North+margin && (fromMiddle <= (b.East-b.West)/2+margin || math.Abs(at.Y) >= 90-margin)
}
