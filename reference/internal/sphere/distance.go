package sphere

import (
	"context"
	"math"
	"slices"

	"github.com/golang/geo/s1"
	"github.com/golang/geo/s2"

	"github.com/bqconform/bqconform/bq"
)

// Distance returns the least distance between two shapes that are not empty, in metres.
func Distance(ctx context.Context, a, b Shape) (float64, error) {
	onA, onB, err := Closest(ctx, a, b)
	if near(onA, onB) {
		return 0, err
	}
	return metres(onA.Distance(onB)), err
}

// Closest returns a point of each of two shapes, which are not empty, such that no pair is nearer.
func Closest(ctx context.Context, a, b Shape) (onA, onB s2.Point, err error) {
	if a.IsPoint() && b.IsPoint() {
		return a.Points[0], b.Points[0], nil
	}
	if p, ok := a.startWithin(b); ok {
		return p, p, nil
	}
	if p, ok := b.startWithin(a); ok {
		return p, p, nil
	}
	least := s1.InfChordAngle()
	nearer := func(p, from, to s2.Point) (ok bool) {
		least, ok = s2.UpdateMinDistance(p, from, to, least)
		return ok
	}
	for a0, a1 := range a.edges() {
		if err := ctx.Err(); err != nil {
			return onA, onB, err
		}
		for b0, b1 := range b.edges() {
			if s2.CrossingSign(a0, a1, b0, b1) == s2.Cross {
				crossing := s2.Intersection(a0, a1, b0, b1)
				return crossing, crossing, nil
			}
			for _, ends := range [2][2]s2.Point{{a0, b0}, {a1, b1}} {
				if nearer(ends[0], b0, b1) {
					onA, onB = ends[0], nearestOnEdge(ends[0], b0, b1)
				}
				if nearer(ends[1], a0, a1) {
					onA, onB = nearestOnEdge(ends[1], a0, a1), ends[1]
				}
			}
		}
	}
	return onA, onB, nil
}

func nearestOnEdge(p, from, to s2.Point) s2.Point {
	if from == to {
		return from
	}
	return s2.Project(p, from, to)
}

// startWithin returns the first vertex of some point, line or ring, if the other shape's polygons hold it.
func (s Shape) startWithin(other Shape) (s2.Point, bool) {
	if s.isGlobe() && other.isGlobe() {
		return northPole, true
	}
	starts := slices.Clone(s.Points)
	for _, line := range slices.Concat(s.Lines, s.Outlines()) {
		starts = append(starts, line[0])
	}
	if i := slices.IndexFunc(starts, func(p s2.Point) bool { return other.depthAt(p) > 0 }); i >= 0 {
		return starts[i], true
	}
	return s2.Point{}, false
}

// MaxDistance returns the greatest distance from a vertex of one shape to a vertex of another, in metres.
func MaxDistance(ctx context.Context, a, b Shape) (float64, error) {
	if a.isGlobe() || b.isGlobe() {
		return metres(math.Pi), nil
	}
	var greatest s1.Angle
	others := b.Vertices()
	for _, p := range a.Vertices() {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		for _, q := range others {
			greatest = max(greatest, p.Distance(q))
		}
	}
	return metres(greatest), nil
}

// Hausdorff returns the greatest distance from a vertex of one shape to another shape, in metres.
func Hausdorff(ctx context.Context, from, to Shape) (greatest float64, err error) {
	for _, p := range from.Vertices() {
		distance, err := Distance(ctx, OfPoint(p), to)
		if err != nil {
			return 0, err
		}
		greatest = max(greatest, distance)
	}
	return greatest, nil
}

// SpheroidDistance returns the distance between two points on the WGS84 spheroid, in metres, by Vincenty's method.
func SpheroidDistance(p, q s2.Point) (float64, error) {
	const (
		major      = 6378137.0
		flattening = 1 / 298.257223563
		minor      = major * (1 - flattening)
		maxRounds  = 200
	)
	if near(p, q) {
		return 0, nil
	}
	from, to := s2.LatLngFromPoint(p), s2.LatLngFromPoint(q)
	reduced := func(lat s1.Angle) (sin, cos float64) {
		return math.Sincos(math.Atan((1 - flattening) * math.Tan(lat.Radians())))
	}
	sinP, cosP := reduced(from.Lat)
	sinQ, cosQ := reduced(to.Lat)
	apart := (to.Lng - from.Lng).Normalized().Radians()
	for round, lng := 0, apart; round < maxRounds; round++ {
		sinLng, cosLng := math.Sincos(lng)
		sinArc, cosArc := math.Hypot(cosQ*sinLng, cosP*sinQ-sinP*cosQ*cosLng), sinP*sinQ+cosP*cosQ*cosLng
		arc, sinAzimuth := math.Atan2(sinArc, cosArc), cosP*cosQ*sinLng/sinArc
		cos2Azimuth, cosMiddle := 1-sinAzimuth*sinAzimuth, 0.0
		if cos2Azimuth > 0 { // off the equator
			cosMiddle = cosArc - 2*sinP*sinQ/cos2Azimuth
		}
		c, bend := flattening/16*cos2Azimuth*(4+flattening*(4-3*cos2Azimuth)), cosArc*(2*cosMiddle*cosMiddle-1)
		before := lng
		lng = apart + (1-c)*flattening*sinAzimuth*(arc+c*sinArc*(cosMiddle+c*bend))
		if math.Abs(lng-before) <= 1e-14*math.Abs(lng) {
			u := cos2Azimuth * (major*major - minor*minor) / (minor * minor)
			a, b := 1+u/16384*(4096+u*(u*(320-175*u)-768)), u/1024*(256+u*(u*(74-47*u)-128))
			excess := b * sinArc * (cosMiddle + b/4*(bend-b/6*cosMiddle*(4*sinArc*sinArc-3)*(4*cosMiddle*cosMiddle-3)))
			return minor * a * (arc - excess), nil
		}
	}
	return 0, bq.NotImplemented("the distance on the spheroid between points that are nearly antipodes")
}
