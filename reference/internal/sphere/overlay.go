package sphere

import (
	"cmp"
	"context"
	"slices"

	"github.com/golang/geo/s2"
)

// Operation says whether a point is in the result, from whether it is in each operand.
type Operation func(inA, inB bool) bool

// Union keeps what is in either operand.
func Union(inA, inB bool) bool { return inA || inB }

// Intersection keeps what is in both operands.
func Intersection(inA, inB bool) bool { return inA && inB }

// Difference keeps what is only in the first operand.
func Difference(inA, inB bool) bool { return inA && !inB }

func (op Operation) keeps(at locations) bool { return op(at[0] != exterior, at[1] != exterior) }

// Overlay returns the closure of an operation on two shapes, in which parts may overlap.
func Overlay(ctx context.Context, op Operation, a, b Shape) (Shape, error) {
	r, err := arrange(ctx, a, b)
	if err != nil {
		return Shape{}, err
	}
	return r.extract(op), nil
}

// Dissolve returns the same set of points, with no part that overlaps another.
func Dissolve(ctx context.Context, s Shape) (Shape, error) {
	if s.IsPoint() {
		return s, nil
	}
	return Overlay(ctx, Union, s, Shape{})
}

func (r *arrangement) extract(op Operation) Shape {
	filled := func(d depth) bool { return op.keeps(locateFace(d)) }
	s := Shape{Polygons: r.polygons(filled)}
	isLine, covered := make([]bool, len(r.arcs)), make([]bool, len(r.nodes))
	for id, a := range r.arcs {
		inArea := filled(a.left) || filled(r.arcs[id^1].left)
		isLine[id] = !inArea && op.keeps(r.locateEdge(id))
		covered[a.from] = covered[a.from] || inArea || isLine[id]
	}
	s.Lines = r.lines(isLine)
	for i := range r.nodes {
		if n := &r.nodes[i]; !covered[i] && (len(n.out) > 0 || !filled(n.around)) && op.keeps(r.locateNode(n)) {
			s.Points = append(s.Points, n.Point)
		}
	}
	// BigQuery lists points in the order of their S2 cells.
	slices.SortStableFunc(s.Points, func(a, b s2.Point) int { return cmp.Compare(CellOf(a), CellOf(b)) })
	return s
}

// lines joins the marked arcs into as long lines as it can, following the input where there is a choice.
func (r *arrangement) lines(unused []bool) []Line {
	follow := func(at int) (reached Line) {
		for {
			next := -1
			for _, id := range r.nodes[at].out {
				if unused[id] && (next < 0 || id < next) {
					next = id
				}
			}
			if next < 0 {
				return reached
			}
			unused[next], unused[next^1], at = false, false, r.arcs[next].to
			reached = append(reached, r.nodes[at].Point)
		}
	}
	var lines []Line
	for id, a := range r.arcs {
		if unused[id] {
			ahead := follow(a.from)
			behind := follow(a.from)
			slices.Reverse(behind)
			lines = append(lines, slices.Concat(behind, Line{r.nodes[a.from].Point}, ahead))
		}
	}
	return lines
}

// polygons returns the area whose depth passes a test.
func (r *arrangement) polygons(filled func(depth) bool) []Polygon {
	isBorder := func(id int) bool { return filled(r.arcs[id].left) && !filled(r.arcs[id^1].left) }
	var loops [][]int
	used := make([]bool, len(r.arcs))
	for start := range r.arcs {
		var path []int
		leftAt := map[int]int{} // the place in path of the arc that leaves each node
		for id := start; isBorder(id) && !used[id]; {
			used[id], leftAt[r.arcs[id].from], path = true, len(path), append(path, id)
			// A border that comes back to a node is cut there, so that each ring is simple.
			if i, ok := leftAt[r.arcs[id].to]; ok {
				loops = append(loops, slices.Clone(path[i:]))
				for _, closed := range path[i:] {
					delete(leftAt, r.arcs[closed].from)
				}
				path = path[:i]
			}
			back := id ^ 1
			for id = r.clockwise(back); id != back && !isBorder(id); {
				id = r.clockwise(id)
			}
		}
	}
	if len(loops) == 0 && filled(r.base) {
		return Globe().Polygons
	}
	slices.SortFunc(loops, func(a, b []int) int { return slices.Min(a) - slices.Min(b) })
	rings := make([]Ring, len(loops))
	for i, loop := range loops {
		rings[i] = r.ring(loop)
	}
	return nest(rings)
}

// ring starts a loop of arcs at the one that came first in the input.
func (r *arrangement) ring(loop []int) Ring {
	first := slices.Index(loop, slices.Min(loop))
	if loop[first]%2 == 1 { // a ring that is turned round starts at what was its last vertex
		first = (first + 2) % len(loop)
	}
	ring := make(Ring, len(loop))
	for i := range ring {
		ring[i], _ = r.ends(loop[(first+i)%len(loop)])
	}
	return ring
}

// nest gives each hole to the smallest shell around it. Holes in no shell are those of one polygon
// that is larger than a hemisphere.
func nest(rings []Ring) []Polygon {
	var polygons []Polygon
	var holes, outermost Polygon
	for _, ring := range rings {
		if ring.isSmall() {
			polygons = append(polygons, Polygon{ring})
		} else {
			holes = append(holes, ring)
		}
	}
	for _, hole := range holes {
		owner, onHole := -1, s2.Interpolate(0.5, hole[0], hole[1])
		for i, polygon := range polygons {
			if polygon[0].holds(onHole) && (owner < 0 || polygon[0].signedArea() < polygons[owner][0].signedArea()) {
				owner = i
			}
		}
		if owner < 0 {
			outermost = append(outermost, hole)
		} else {
			polygons[owner] = append(polygons[owner], hole)
		}
	}
	if outermost != nil {
		polygons = append(polygons, outermost)
	}
	return polygons
}
