package sphere

import (
	"context"
	"math"
	"slices"

	"github.com/golang/geo/s2"
)

// depth is how many polygons of each of two operands cover a place.
type depth [2]int

func (d depth) plus(other depth, sign int) depth {
	return depth{d[0] + sign*other[0], d[1] + sign*other[1]}
}

// arrangement is two shapes cut into nodes and edges that do not cross.
// Each edge is a pair of arcs, one for each direction: arc i is the reverse of arc i^1, and the even one
// runs as the input first did.
type arrangement struct {
	nodes   []node
	arcs    []arc
	crossed bool  // edges crossed away from any vertex
	base    depth // at the reference point
}

type node struct {
	s2.Point
	out     []int // the arcs that leave it, anticlockwise
	isPoint [2]bool
	around  depth // if it has no arcs
}

type arc struct {
	from, to int
	slot     int     // its place in the out of its first node
	onLine   [2]bool // by operand
	onRing   [2]bool
	step     depth // from its right to its left
	left     depth
	placed   bool // left is known
}

func arrange(ctx context.Context, a, b Shape) (*arrangement, error) {
	r, err := cutUp(ctx, a, b)
	if err != nil {
		return nil, err
	}
	reference := r.clearPoint()
	r.base = depth{a.depthAt(reference), b.depthAt(reference)}
	return r, r.place(ctx, reference)
}

// cutUp returns an arrangement whose depths are not yet known.
func cutUp(ctx context.Context, a, b Shape) (*arrangement, error) {
	n := noder{grid: map[gridCell][]int{}}
	n.addShape(a, 0)
	n.addShape(b, 1)
	if err := n.cutAll(ctx); err != nil {
		return nil, err
	}
	r := &arrangement{nodes: make([]node, len(n.nodes)), crossed: n.crossed}
	for i, p := range n.nodes {
		r.nodes[i].Point = p
	}
	known := make(map[[2]int]int, 2*len(n.segments))
	for _, s := range n.segments {
		r.addSegment(s, known)
	}
	for i := range r.nodes {
		r.sortArcs(&r.nodes[i])
	}
	return r, nil
}

func (r *arrangement) addSegment(s segment, known map[[2]int]int) {
	if s.from == s.to {
		r.nodes[s.from].isPoint[s.operand] = true
		return
	}
	for _, way := range []struct{ from, to, sign int }{{s.from, s.to, 1}, {s.to, s.from, -1}} {
		id, ok := known[[2]int{way.from, way.to}]
		if !ok {
			id = len(r.arcs)
			known[[2]int{way.from, way.to}] = id
			r.arcs = append(r.arcs, arc{from: way.from, to: way.to})
			r.nodes[way.from].out = append(r.nodes[way.from].out, id)
		}
		if a := &r.arcs[id]; s.dimension == 1 {
			a.onLine[s.operand] = true
		} else {
			a.onRing[s.operand] = true
			a.step[s.operand] += way.sign
		}
	}
}

func (r *arrangement) ends(id int) (from, to s2.Point) {
	return r.nodes[r.arcs[id].from].Point, r.nodes[r.arcs[id].to].Point
}

func (r *arrangement) sortArcs(n *node) {
	if len(n.out) > 2 {
		_, first := r.ends(n.out[0])
		slices.SortFunc(n.out[1:], func(i, j int) int {
			_, a := r.ends(i)
			_, b := r.ends(j)
			if s2.OrderedCCW(first, a, b, n.Point) {
				return -1
			}
			return 1
		})
	}
	for slot, id := range n.out {
		r.arcs[id].slot = slot
	}
}

// clockwise returns the next arc clockwise around the node that an arc leaves.
func (r *arrangement) clockwise(id int) int {
	out := r.nodes[r.arcs[id].from].out
	return out[(r.arcs[id].slot+len(out)-1)%len(out)]
}

// clearPoint returns a point that is well away from every edge, and from the antipode of every edge.
func (r *arrangement) clearPoint() s2.Point {
	for i := 1.0; ; i++ {
		p := s2.PointFromCoords(math.Sin(1.1*i), math.Sin(2.3*i), math.Sin(3.7*i))
		if !slices.ContainsFunc(r.arcs, func(a arc) bool {
			normal := r.nodes[a.from].PointCross(r.nodes[a.to].Point).Normalize()
			return math.Abs(normal.Dot(p.Vector)) < 100*float64(snapRadius)
		}) {
			return p
		}
	}
}

// place works out the depth everywhere: by a walk from the reference point to one arc of each connected piece,
// and from there by spreading.
func (r *arrangement) place(ctx context.Context, reference s2.Point) error {
	var borders []int
	for id := 0; id < len(r.arcs); id += 2 {
		if r.arcs[id].step != (depth{}) {
			borders = append(borders, id)
		}
	}
	for i := range r.nodes {
		if err := ctx.Err(); err != nil {
			return err
		}
		switch n := &r.nodes[i]; {
		case len(n.out) == 0:
			n.around = r.walk(reference, n.Point, borders, -1)
		case !r.arcs[n.out[0]].placed:
			id := n.out[0]
			if from, to := r.ends(id); s2.RobustSign(from, to, reference) != s2.CounterClockwise {
				id ^= 1 // the walk arrives on the reference point's side
			}
			r.spread(id, r.walk(reference, r.middle(id), borders, id&^1))
		}
	}
	return nil
}

func (r *arrangement) middle(id int) s2.Point {
	from, to := r.ends(id)
	return s2.Interpolate(0.5, from, to)
}

// walk returns the depth on arriving at a point, which may lie on the skipped arc.
func (r *arrangement) walk(reference, target s2.Point, borders []int, skipped int) depth {
	d, crosser := r.base, s2.NewEdgeCrosser(reference, target)
	for _, id := range borders {
		if from, to := r.ends(id); id != skipped && crosser.CrossingSign(from, to) == s2.Cross {
			d = d.plus(r.arcs[id].step, int(s2.RobustSign(from, to, target)))
		}
	}
	return d
}

func (r *arrangement) spread(start int, left depth) {
	var pending []int
	reach := func(id int, left depth) {
		if a := &r.arcs[id]; !a.placed {
			a.left, a.placed, pending = left, true, append(pending, id)
		}
	}
	for reach(start, left); len(pending) > 0; {
		id := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		right := r.arcs[id].left.plus(r.arcs[id].step, -1)
		reach(id^1, right)
		reach(r.clockwise(id), right)
	}
}

// location is where a node, edge or face lies in relation to an operand.
type location uint8

const (
	exterior location = iota
	boundary
	interior
)

// locations has one location for each operand.
type locations [2]location

func locateFace(d depth) (at locations) {
	for i := range at {
		if d[i] > 0 {
			at[i] = interior
		}
	}
	return at
}

func (r *arrangement) locateEdge(id int) (at locations) {
	a := &r.arcs[id]
	for i := range at {
		switch left, right := a.left[i] > 0, r.arcs[id^1].left[i] > 0; {
		case left != right:
			at[i] = boundary
		case left || a.onLine[i] || a.onRing[i]: // a ring that has been snapped flat is a line
			at[i] = interior
		}
	}
	return at
}

func (r *arrangement) locateNode(n *node) (at locations) {
	for i := range at {
		faces, lines := 0, 0
		for _, id := range n.out {
			if a := &r.arcs[id]; a.left[i] > 0 {
				faces++
			} else if a.onLine[i] || a.onRing[i] {
				lines++
			}
		}
		switch {
		case faces > 0 && faces < len(n.out), faces == 0 && lines%2 == 1:
			at[i] = boundary
		case faces > 0, lines > 0, n.isPoint[i], n.around[i] > 0:
			at[i] = interior
		}
	}
	return at
}
