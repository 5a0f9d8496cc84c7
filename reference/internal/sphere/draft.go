package sphere

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/s2"

	"github.com/bqconform/bqconform/bq"
)

// Draft is geometry as it was written, in degrees: X is the longitude and Y the latitude.
type Draft struct {
	points []r2.Point
	lines  []path
	areas  [][][]path // each is a multipolygon, whose members may not overlap
}

type path []r2.Point

// maxNesting bounds collections within collections.
const maxNesting = 1000

var errTooDeep = fmt.Errorf("Geometry collections are nested more than %d deep", maxNesting)

func (d *Draft) addLine(line path) {
	if len(line) > 0 {
		d.lines = append(d.lines, line)
	}
}

// addArea leaves out polygons with no rings, which in a Draft stand for the globe.
func (d *Draft) addArea(polygons ...[]path) {
	d.areas = append(d.areas, slices.DeleteFunc(polygons, func(rings []path) bool { return len(rings) == 0 }))
}

// Reading is how a Draft is to be understood.
type Reading struct {
	Oriented  bool // the inside of a ring is on its left, and not its smaller side
	Planar    bool // edges are straight on the map, and not geodesics
	MakeValid bool // faulty polygons are repaired, and not refused
}

// Build returns the shape that a draft describes.
func (d Draft) Build(ctx context.Context, how Reading) (Shape, error) {
	var s Shape
	var err error
	if s.Points, err = path(d.points).vertices(); err != nil {
		return s, err
	}
	for _, written := range d.lines {
		line, err := how.line(written)
		if err != nil {
			return s, err
		}
		s.Lines = append(s.Lines, line)
	}
	for _, polygons := range d.areas {
		area, err := how.area(ctx, polygons)
		if err != nil {
			return s, err
		}
		s.add(area)
	}
	return Dissolve(ctx, s)
}

// PointAt returns the point with a longitude and a latitude, in degrees.
func PointAt(lng, lat float64) (s2.Point, error) {
	switch {
	case math.IsNaN(lat) || math.Abs(lat) > 90:
		return s2.Point{}, fmt.Errorf("Latitude must be between -90 and 90 degrees. Actual value was %v", lat)
	case math.IsNaN(lng) || math.IsInf(lng, 0):
		return s2.Point{}, fmt.Errorf("Longitude must be a finite number. Actual value was %v", lng)
	}
	return s2.PointFromLatLng(s2.LatLngFromDegrees(lat, math.Remainder(lng, 360))), nil
}

// degrees returns a point's longitude as X and its latitude as Y.
func degrees(p s2.Point) r2.Point {
	const perRadian = 180 / math.Pi
	at := s2.LatLngFromPoint(p)
	return r2.Point{X: at.Lng.Radians()*perRadian + 0, Y: at.Lat.Radians()*perRadian + 0} // adding 0 clears the sign of -0
}

func (p path) vertices() (Line, error) {
	line := make(Line, len(p))
	for i, at := range p {
		var err error
		if line[i], err = PointAt(at.X, at.Y); err != nil {
			return nil, err
		}
	}
	return line, nil
}

func (how Reading) line(written path) (Line, error) {
	line, err := written.vertices()
	switch {
	case err != nil:
		return nil, err
	case how.Planar && len(line) > 1:
		return written.unproject()
	}
	return line, line.checkEdges()
}

func (l Line) checkEdges() error {
	for i := 1; i < len(l); i++ {
		if near(l[i-1], antipode(l[i])) {
			return fmt.Errorf("Vertices %d and %d are antipodal", i-1, i)
		}
	}
	return nil
}

func (how Reading) area(ctx context.Context, polygons [][]path) (Shape, error) {
	var area Shape
	for _, rings := range polygons {
		s, err := how.polygon(ctx, rings)
		if err != nil {
			return area, err
		}
		area.add(s)
	}
	if how.MakeValid || len(polygons) < 2 {
		return area, nil
	}
	r, err := arrange(ctx, area, Shape{})
	if err == nil && !r.isSingleCover() {
		err = errors.New("Multipolygon contains polygons with overlap area")
	}
	return area, err
}

func (how Reading) polygon(ctx context.Context, written []path) (Shape, error) {
	if len(written) == 0 {
		return Globe(), nil
	}
	rings := make(Polygon, len(written))
	for i, ring := range written {
		var err error
		if rings[i], err = how.ring(ring, i == 0); err != nil {
			return Shape{}, err
		}
	}
	switch {
	case how.MakeValid:
		return repair(ctx, rings, how.Planar && rings[:1].check(ctx) == nil && rings.isLarge())
	case !how.Oriented && !how.Planar:
		rings.orient()
	}
	return Shape{Polygons: []Polygon{rings}}, rings.check(ctx)
}

func (how Reading) ring(written path, isShell bool) (Ring, error) {
	if len(written) == 0 {
		return nil, errors.New("Polygon loop should have at least 3 unique vertices, but only had 0")
	}
	isOpen := written[0] != written[len(written)-1]
	if isOpen {
		written = append(slices.Clip(written), written[0])
	}
	line, err := how.line(written)
	switch {
	case err != nil:
		return nil, err
	case isOpen && !how.MakeValid:
		return nil, errors.New("The first and last vertices of a polygon loop must be the same")
	case how.Planar && written.width() >= 360:
		return nil, bq.NotImplemented("a planar polygon that spans every longitude")
	case how.Planar && (written.mapArea() > 0) != isShell:
		return line.ring().Reversed(), nil
	}
	return line.ring(), nil
}
