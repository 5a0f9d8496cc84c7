package sphere

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/s2"
)

// globeText is the WKT of the whole sphere, which the standard has no word for.
const globeText = "fullglobe"

// kind is a type of geometry, numbered as in WKB.
type kind uint32

const (
	kindPoint kind = iota + 1
	kindLine
	kindPolygon
	kindMultiPoint
	kindMultiLine
	kindMultiPolygon
	kindCollection
)

var kindNames = [...]string{"", "Point", "LineString", "Polygon", "MultiPoint", "MultiLineString", "MultiPolygon", "GeometryCollection"}

// byDimension returns the points, the lines and the polygons as a shape each, where there are any.
func (s Shape) byDimension() []Shape {
	return slices.DeleteFunc([]Shape{{Points: s.Points}, {Lines: s.Lines}, {Polygons: s.Polygons}}, Shape.IsEmpty)
}

func (s Shape) kind() kind {
	switch {
	case s.Count() == 1:
		return kindPoint + kind(s.Dimension())
	case len(s.byDimension()) == 1:
		return kindMultiPoint + kind(s.Dimension())
	}
	return kindCollection
}

// TypeName returns the OGC's name for the shape's type, such as MultiPoint.
func (s Shape) TypeName() string { return kindNames[s.kind()] }

// WKT returns the shape as well-known text, with the inside of every ring on its left.
func (s Shape) WKT() string { return string(s.appendWKT(nil)) }

func (s Shape) appendWKT(text []byte) []byte {
	if s.isGlobe() {
		return append(text, globeText...)
	}
	text = append(text, strings.ToUpper(s.TypeName())...)
	switch s.kind() {
	case kindPoint, kindMultiPoint:
		return Line(s.Points).appendWKT(text)
	case kindLine:
		return s.Lines[0].appendWKT(text)
	case kindMultiLine:
		return appendList(text, s.Lines, Line.appendWKT)
	case kindPolygon:
		return s.Polygons[0].appendWKT(text)
	case kindMultiPolygon:
		return appendList(text, s.Polygons, Polygon.appendWKT)
	}
	return appendList(text, s.byDimension(), Shape.appendWKT)
}

func (p Polygon) appendWKT(text []byte) []byte {
	return appendList(text, p, func(r Ring, text []byte) []byte { return r.Line().appendWKT(text) })
}

func (l Line) appendWKT(text []byte) []byte {
	return appendList(text, l, func(p s2.Point, text []byte) []byte {
		at := degrees(p)
		return appendCoordinate(append(appendCoordinate(text, at.X), ' '), at.Y)
	})
}

func appendList[T any](text []byte, items []T, appendItem func(T, []byte) []byte) []byte {
	if len(items) == 0 {
		return append(text, " EMPTY"...)
	}
	separator := "("
	for _, item := range items {
		text, separator = appendItem(item, append(text, separator...)), ", "
	}
	return append(text, ')')
}

// appendCoordinate writes 15 digits, which hides the error of the trip from degrees to the sphere and back.
func appendCoordinate(text []byte, degrees float64) []byte {
	return strconv.AppendFloat(text, degrees+0, 'g', 15, 64)
}

// Coordinates returns a point's longitude as X and its latitude as Y, as they are written.
func Coordinates(p s2.Point) r2.Point {
	at := degrees(p)
	return r2.Point{X: rounded(at.X), Y: rounded(at.Y)}
}

// rounded returns a coordinate as it is written.
func rounded(degrees float64) float64 {
	degrees, _ = strconv.ParseFloat(string(appendCoordinate(nil, degrees)), 64)
	return degrees
}

// Restore returns the shape that WKT wrote. It is quicker than building a Draft, since it checks nothing.
func Restore(wkt string) (Shape, error) {
	d, err := ParseWKT(wkt)
	if err != nil {
		return Shape{}, err
	}
	vertices := func(p path) Line {
		line, failure := p.vertices()
		err = cmp.Or(err, failure)
		return line
	}
	s := Shape{Points: vertices(d.points)}
	for _, line := range d.lines {
		s.Lines = append(s.Lines, vertices(line))
	}
	for _, rings := range slices.Concat(d.areas...) {
		polygon := make(Polygon, len(rings))
		for i, ring := range rings {
			if len(ring) < 4 {
				return s, errors.New("Polygon loop should have at least 3 unique vertices")
			}
			polygon[i] = Ring(vertices(ring[:len(ring)-1]))
		}
		s.Polygons = append(s.Polygons, polygon)
	}
	return s, err
}
