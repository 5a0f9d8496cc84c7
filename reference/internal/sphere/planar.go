package sphere

import (
	"errors"
	"math"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/s2"

	"github.com/bqconform/bqconform/bq"
)

// mapTessellator keeps a chain of geodesics and a line that is straight on the map within 10 metres of each other.
// S2 estimates the gap from two samples, which may see only this fraction of it.
var mapTessellator = s2.NewEdgeTessellator(s2.NewPlateCarreeProjection(180), 0.8383*angleOf(10))

// unproject returns geodesics that follow a path on the map.
func (p path) unproject() (Line, error) {
	if p.width() > 720 {
		return nil, errors.New("A planar edge goes around the Earth more than twice")
	}
	var line Line
	for i := 1; i < len(p); i++ {
		// The tessellator takes the shorter way round, so a long edge is given to it in pieces.
		from, pieces := p[i-1], math.Floor(math.Abs(p[i].X-p[i-1].X)/180)+1
		for left := pieces - 1; left >= 0; left-- {
			to := p[i].Add(p[i-1].Sub(p[i]).Mul(left / pieces))
			line, from = mapTessellator.AppendUnprojected(from, to, line), to
		}
		if len(line) > maxVertices {
			return nil, tooManyVertices()
		}
	}
	return line, nil
}

// project returns a path on the map that follows a line.
func (l Line) project() (path, error) {
	var p path
	for i := 1; i < len(l); i++ {
		if p = mapTessellator.AppendProjected(l[i-1], l[i], p); len(p) > maxVertices {
			return nil, tooManyVertices()
		}
	}
	bound := r2.RectFromPoints(p...)
	shift := -360 * math.Round(bound.X.Center()/360) // a line that starts on the antimeridian may start on its wrong side
	if rounded(bound.X.Lo+shift) < -180 || rounded(bound.X.Hi+shift) > 180 {
		return nil, bq.NotImplemented("GeoJSON for a geography that crosses the antimeridian")
	}
	for i := range p {
		p[i].X += shift
	}
	return p, nil
}

func (p path) width() float64 { return r2.RectFromPoints(p...).X.Length() }

// mapArea returns twice the area inside a closed path, which is negative if it runs clockwise.
func (p path) mapArea() (sum float64) {
	for i := 2; i < len(p); i++ {
		sum += p[i-1].Sub(p[0]).Cross(p[i].Sub(p[0]))
	}
	return sum
}
