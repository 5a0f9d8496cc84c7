package sphere

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
)

// MakeLine joins chains of vertices end to end.
func MakeLine(ctx context.Context, chains []Line) (Shape, error) {
	line := slices.Concat(chains...)
	if len(line) == 0 {
		return Shape{}, nil
	}
	if err := line.checkEdges(); err != nil {
		return Shape{}, err
	}
	return Dissolve(ctx, OfLine(line))
}

// MakePolygon returns the polygon with a shell and any holes, each closed if it is not yet.
// An empty line stands for the whole globe.
func MakePolygon(ctx context.Context, lines []Line, oriented bool) (Shape, error) {
	var rings Polygon
	for i, line := range lines {
		if len(line) == 0 {
			if i > 0 {
				return Shape{}, errors.New("A polygon's hole cannot be the full globe")
			}
			continue
		}
		ring := line.ring()
		if err := ring.Line().checkEdges(); err != nil {
			return Shape{}, err
		}
		if !oriented {
			ring = ring.oriented(i == 0)
		}
		rings = append(rings, ring)
	}
	if len(lines) == 0 {
		return Shape{}, nil
	}
	if err := rings.check(ctx); err != nil {
		return Shape{}, err
	}
	return Dissolve(ctx, Shape{Polygons: []Polygon{rings}})
}

// ring drops the vertices that repeat the one before, and the closing one.
func (l Line) ring() Ring {
	ring := Ring(slices.CompactFunc(slices.Clone(l), near))
	if len(ring) > 1 && Line(ring).IsClosed() {
		return ring[:len(ring)-1]
	}
	return ring
}

// oriented takes the smaller side of a ring to be what it encloses.
func (r Ring) oriented(isShell bool) Ring {
	if isShell {
		return r.small()
	}
	return r.small().Reversed()
}

func (p Polygon) orient() {
	for i, ring := range p {
		p[i] = ring.oriented(i == 0)
	}
}

// check refuses rings that do not bound a polygon.
func (p Polygon) check(ctx context.Context) error {
	for _, ring := range p {
		if err := ring.check(ctx); err != nil {
			return err
		}
	}
	if len(p) < 2 {
		return nil
	}
	r, err := arrange(ctx, Shape{Polygons: []Polygon{p}}, Shape{})
	switch {
	case err != nil:
		return err
	case r.crossed || slices.ContainsFunc(r.arcs, func(a arc) bool { return a.step[0] == 0 }):
		return errors.New("Invalid polygon: Its loops cross or share an edge")
	case !r.isSingleCover():
		return errors.New("Invalid polygon: The first loop must be the shell, and every other a hole in it")
	}
	return nil
}

func (r Ring) check(ctx context.Context) error {
	if len(r) < 3 {
		return fmt.Errorf("Polygon loop should have at least 3 unique vertices, but only had %d", len(r))
	}
	cut, err := cutUp(ctx, OfLine(r.Line()), Shape{})
	switch {
	case err != nil:
		return err
	case cut.crossed:
		return errors.New("Invalid polygon loop: An edge crosses another")
	case len(cut.nodes) < len(r):
		return errors.New("Invalid polygon loop: An edge has a duplicate vertex with another")
	}
	return nil
}

// isSingleCover reports whether every place is in the first operand once or not at all.
func (r *arrangement) isSingleCover() bool {
	isOdd := func(d depth) bool { return d[0] < 0 || d[0] > 1 }
	return !isOdd(r.base) && !slices.ContainsFunc(r.arcs, func(a arc) bool { return isOdd(a.left) })
}

// repair fills every other face between rings of any kind: whichever half is the smaller, or else the larger.
// What has no area is left as lines and points.
func repair(ctx context.Context, rings Polygon, larger bool) (Shape, error) {
	r, err := cutUp(ctx, Shape{Polygons: []Polygon{rings}}, Shape{})
	if err != nil {
		return Shape{}, err
	}
	if err := r.place(ctx, r.clearPoint()); err != nil {
		return Shape{}, err
	}
	fill := func(shift int) Shape {
		recolour := func(d *depth) { d[0] = (d[0] + shift) & 1 }
		recolour(&r.base)
		for id := range r.arcs {
			recolour(&r.arcs[id].left)
		}
		for i := range r.nodes {
			if n := &r.nodes[i]; len(n.out) == 0 {
				recolour(&n.around)
			}
		}
		return r.extract(Union)
	}
	if s := fill(0); (s.area() > 2*math.Pi) == larger {
		return s, nil
	}
	return fill(1), nil
}

func (p Polygon) isLarge() bool { return p.area() > 2*math.Pi }
