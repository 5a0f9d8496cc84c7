package sphere

import (
	"math"
	"slices"

	"github.com/golang/geo/r3"
	"github.com/golang/geo/s1"
	"github.com/golang/geo/s2"
)

var northPole = s2.PointFromCoords(0, 0, 1)

// Area returns that of the polygons, in square metres.
func (s Shape) Area() float64 { return s.area() * Radius * Radius }

func (s Shape) area() (sum float64) {
	for _, polygon := range s.Polygons {
		sum += polygon.area()
	}
	return sum
}

func (p Polygon) area() (sum float64) {
	if !slices.ContainsFunc(p, Ring.isSmall) {
		sum = 4 * math.Pi
	}
	for _, ring := range p {
		sum += ring.signedArea()
	}
	return sum
}

// signedArea is the area of the ring's smaller side, which is negative if that is the outside.
func (r Ring) signedArea() float64 {
	if r.isSmall() {
		return s2.LoopFromPoints(r).Area()
	}
	return -s2.LoopFromPoints(r.Reversed()).Area()
}

// Length returns that of the lines, in metres.
func (s Shape) Length() float64 {
	var sum s1.Angle
	for _, line := range s.Lines {
		sum += line.length()
	}
	return metres(sum)
}

// Perimeter returns the length of the rings, in metres.
func (s Shape) Perimeter() float64 { return Shape{Lines: s.Outlines()}.Length() }

func (l Line) length() s1.Angle { return (*s2.Polyline)(&l).Length() }

// Centroid returns the centre of mass of the parts of the highest dimension.
func (s Shape) Centroid() Shape {
	var sum r3.Vector
	switch s.Dimension() {
	case 0:
		for _, p := range s.Points {
			sum = sum.Add(p.Vector)
		}
	case 1:
		for a, b := range (Shape{Lines: s.Lines}).edges() {
			sum = sum.Add(s2.EdgeTrueCentroid(a, b).Vector)
		}
	case 2:
		for _, ring := range slices.Concat(s.Polygons...) {
			sum = sum.Add(ring.moment())
		}
	default:
		return s
	}
	return OfPoint(s2.PointFromCoords(sum.X, sum.Y, sum.Z)) // which is some point even if the sum is zero
}

// moment returns the integral of position over the inside. S2's formula loses a small ring to rounding,
// so that is taken as flat triangles.
func (r Ring) moment() (sum r3.Vector) {
	const flatWithin = 1000 // metres
	if slices.ContainsFunc(r, func(p s2.Point) bool { return metres(p.Distance(r[0])) > flatWithin }) {
		return s2.LoopFromPoints(r).Centroid().Vector
	}
	for i := 2; i < len(r); i++ {
		sum = sum.Add(s2.PlanarCentroid(r[0], r[i-1], r[i]).Mul(s2.SignedArea(r[0], r[i-1], r[i])))
	}
	return sum
}

// Azimuth returns the angle clockwise from north at which one point sees another, if there is one.
func Azimuth(from, to s2.Point) (radians float64, ok bool) {
	if near(from, to) || near(from, antipode(to)) {
		return 0, false
	}
	a, b := s2.LatLngFromPoint(from), s2.LatLngFromPoint(to)
	latA, latB, lng := a.Lat.Radians(), b.Lat.Radians(), (b.Lng - a.Lng).Radians()
	half := math.Sin(lng / 2)
	east, north := math.Sin(lng)*math.Cos(latB), math.Sin(latB-latA)+2*half*half*math.Sin(latA)*math.Cos(latB)
	return withinTurn(math.Atan2(east, north)), true
}

// Angle returns the angle at a corner, clockwise from one point to another, if there is one.
func Angle(from, corner, to s2.Point) (radians float64, ok bool) {
	start, okStart := Azimuth(corner, from)
	end, okEnd := Azimuth(corner, to)
	return withinTurn(end - start), okStart && okEnd
}

// withinTurn takes an angle that is below zero only by rounding to be zero.
func withinTurn(radians float64) float64 {
	const roundingError = 1e-14
	if radians < -roundingError {
		return radians + 2*math.Pi
	}
	return max(radians, 0)
}

// At returns the point at a fraction of the line's length.
func (l Line) At(fraction float64) s2.Point {
	p, _ := (*s2.Polyline)(&l).Interpolate(fraction)
	return p
}

// Between returns the part of the line between two fractions of its length.
func (l Line) Between(start, end float64) Line {
	first, afterFirst := (*s2.Polyline)(&l).Interpolate(start)
	last, afterLast := (*s2.Polyline)(&l).Interpolate(end)
	return slices.Concat(Line{first}, l[afterFirst:afterLast], Line{last})
}

// Locate returns the fraction of the line's length at which it is nearest to a point.
func (l Line) Locate(p s2.Point) float64 {
	line := (*s2.Polyline)(&l)
	return line.Uninterpolate(line.Project(p))
}
