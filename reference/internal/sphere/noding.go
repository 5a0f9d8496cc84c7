package sphere

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/golang/geo/r3"
	"github.com/golang/geo/s2"

	"github.com/bqconform/bqconform/bq"
)

// segment is a piece of an input, between two nodes. That of a point starts and ends at one node.
type segment struct {
	from, to  int
	operand   int
	dimension int // of the part that it comes from
}

// noder cuts segments until they meet only at their ends.
type noder struct {
	nodes    []s2.Point
	grid     map[gridCell][]int
	segments []segment
	crossed  bool // two segments crossed away from any vertex
}

type gridCell [3]int64

// gridSize is so much wider than snapRadius that a look-up nearly always reads one cell.
const gridSize = 256 * float64(snapRadius)

func cellOf(v r3.Vector, shift float64) gridCell {
	index := func(x float64) int64 { return int64(math.Round((x + shift) / gridSize)) }
	return gridCell{index(v.X), index(v.Y), index(v.Z)}
}

// node returns the node that a point snaps to, which is a new one if none is near.
func (n *noder) node(p s2.Point) int {
	low, high := cellOf(p.Vector, -float64(snapRadius)), cellOf(p.Vector, float64(snapRadius))
	for x := low[0]; x <= high[0]; x++ {
		for y := low[1]; y <= high[1]; y++ {
			for z := low[2]; z <= high[2]; z++ {
				for _, id := range n.grid[gridCell{x, y, z}] {
					if near(p, n.nodes[id]) {
						return id
					}
				}
			}
		}
	}
	cell := cellOf(p.Vector, 0)
	n.grid[cell] = append(n.grid[cell], len(n.nodes))
	n.nodes = append(n.nodes, p)
	return len(n.nodes) - 1
}

func (n *noder) addShape(s Shape, operand int) {
	for _, ring := range s.Outlines() {
		n.addChain(ring, operand, 2)
	}
	for _, line := range s.Lines {
		n.addChain(line, operand, 1)
	}
	for i := range s.Points {
		n.addChain(s.Points[i:i+1], operand, 0)
	}
}

// addChain adds a chain's edges, or a point if they all snap away.
func (n *noder) addChain(chain []s2.Point, operand, dimension int) {
	before, from := len(n.segments), n.node(chain[0])
	for _, p := range chain[1:] {
		if to := n.node(p); to != from {
			n.segments = append(n.segments, segment{from, to, operand, dimension})
			from = to
		}
	}
	if len(n.segments) == before {
		n.segments = append(n.segments, segment{from, from, operand, 0})
	}
}

// cutAll goes on until nothing is left to cut, since a cut bends a segment slightly and so can make it meet another.
func (n *noder) cutAll(ctx context.Context) error {
	const maxRounds = 16
	for range maxRounds {
		cuts, err := n.findCuts(ctx)
		if err != nil || len(cuts) == 0 {
			return err
		}
		n.cut(cuts)
	}
	return bq.NotImplemented("geographies whose edges nearly coincide in this way")
}

// span is a box around the segments between two nodes, in a frame where the sweep runs along X.
type span struct {
	ends      [2]int // in ascending order
	low, high r3.Vector
}

func endsOf(a, b int) [2]int { return [2]int{min(a, b), max(a, b)} }

func (n *noder) spans() []span {
	// The slant keeps a meridian, a parallel or a small area from lying level with the sweep.
	along := r3.Vector{X: 0.31, Y: 0.83, Z: 0.46}.Normalize()
	across := along.Ortho()
	third := along.Cross(across)
	turned := func(p s2.Point) r3.Vector { return r3.Vector{X: p.Dot(along), Y: p.Dot(across), Z: p.Dot(third)} }

	var spans []span
	seen := make(map[[2]int]bool, len(n.segments))
	for _, s := range n.segments {
		ends := endsOf(s.from, s.to)
		if seen[ends] {
			continue
		}
		seen[ends] = true
		a, b := turned(n.nodes[s.from]), turned(n.nodes[s.to])
		pad := a.Sub(b).Norm2()/4 + float64(snapRadius) // at least the arc's bulge over its chord
		spans = append(spans, span{ends,
			r3.Vector{X: min(a.X, b.X) - pad, Y: min(a.Y, b.Y) - pad, Z: min(a.Z, b.Z) - pad},
			r3.Vector{X: max(a.X, b.X) + pad, Y: max(a.Y, b.Y) + pad, Z: max(a.Z, b.Z) + pad}})
	}
	slices.SortStableFunc(spans, func(a, b span) int { return cmp.Compare(a.low.X, b.low.X) })
	return spans
}

// findCuts returns the nodes that lie between each pair of ends.
func (n *noder) findCuts(ctx context.Context) (map[[2]int][]int, error) {
	cuts := map[[2]int][]int{}
	spans, count := n.spans(), 0
	for i, a := range spans {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for _, b := range spans[i+1:] {
			if b.low.X > a.high.X {
				break
			}
			if b.low.Y <= a.high.Y && a.low.Y <= b.high.Y && b.low.Z <= a.high.Z && a.low.Z <= b.high.Z && n.meet(a.ends, b.ends, cuts) {
				count++
			}
		}
		if count > maxVertices {
			return nil, tooManyVertices()
		}
	}
	return cuts, nil
}

// meet records where two segments cut each other, and reports whether they do.
func (n *noder) meet(a, b [2]int, cuts map[[2]int][]int) bool {
	cutsA, cutsB := n.cutAtEnds(a, b, cuts), n.cutAtEnds(b, a, cuts)
	if cutsA || cutsB {
		return true
	}
	a0, a1, b0, b1 := n.nodes[a[0]], n.nodes[a[1]], n.nodes[b[0]], n.nodes[b[1]]
	if s2.CrossingSign(a0, a1, b0, b1) != s2.Cross {
		return false
	}
	crossing := n.node(s2.Intersection(a0, a1, b0, b1))
	cuts[a], cuts[b], n.crossed = append(cuts[a], crossing), append(cuts[b], crossing), true
	return true
}

// cutAtEnds cuts a segment at those ends of another that lie on it.
func (n *noder) cutAtEnds(ends, other [2]int, cuts map[[2]int][]int) (found bool) {
	for _, id := range other {
		if id != ends[0] && id != ends[1] && onEdge(n.nodes[id], n.nodes[ends[0]], n.nodes[ends[1]]) {
			cuts[ends], found = append(cuts[ends], id), true
		}
	}
	return found
}

// onEdge has half the reach of near, so that three nodes cannot each lie on the edge between the other two.
func onEdge(p, a, b s2.Point) bool { return s2.DistanceFromSegment(p, a, b) <= snapRadius/2 }

func (n *noder) cut(cuts map[[2]int][]int) {
	for ends, ids := range cuts {
		start := n.nodes[ends[0]]
		slices.SortFunc(ids, func(a, b int) int {
			return cmp.Or(cmp.Compare(start.Distance(n.nodes[a]), start.Distance(n.nodes[b])), a-b)
		})
	}
	pieces := make([]segment, 0, len(n.segments)+len(cuts))
	for _, s := range n.segments {
		stops := slices.Clone(cuts[endsOf(s.from, s.to)])
		if len(stops) == 0 {
			pieces = append(pieces, s)
			continue
		}
		if s.from > s.to {
			slices.Reverse(stops)
		}
		for _, stop := range append(stops, s.to) {
			if stop != s.from {
				s.to = stop
				pieces = append(pieces, s)
				s.from = stop
			}
		}
	}
	n.segments = pieces
}
