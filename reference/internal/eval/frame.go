package eval

import (
	"cmp"
	"math"
	"math/big"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/order"
	"github.com/bqconform/bqconform/reference/internal/plan"
)

// span is a half-open range of rows.
type span struct{ start, end int32 }

// partition implements function.Partition for one call. Peers and RANGE frames are worked out when first asked for.
type partition struct {
	windowing *windowing
	call      *windowCall
	entries   []sortEntry
	peers     []span
	frames    []span
}

func (p *partition) Len() int { return len(p.entries) }

func (p *partition) Args(row int) []bq.Value { return p.call.args.row(int(p.entries[row].row)) }

func (p *partition) key(row int) bq.Row { return p.windowing.keys.row(int(p.entries[row].row)) }

func (p *partition) Peers(row int) (start, end int) {
	for len(p.peers) <= row {
		first, last := len(p.peers), len(p.peers)+1
		for key := p.key(first); last < p.Len() && p.windowing.ordering.compare(key, p.key(last)) == 0; {
			last++
		}
		for range last - first {
			p.peers = append(p.peers, span{int32(first), int32(last)})
		}
	}
	return int(p.peers[row].start), int(p.peers[row].end)
}

func (p *partition) Frame(row int) (start, end int) {
	frame := &p.call.Frame
	if !frame.Range {
		start = p.rowsBound(&frame.Start, row)
		return start, max(start, p.rowsBound(&frame.End, row+1))
	}
	for len(p.frames) <= row {
		var last span
		next := len(p.frames)
		if next > 0 {
			last = p.frames[next-1]
		}
		start = p.rangeBound(&frame.Start, next, int(last.start), false)
		end = p.rangeBound(&frame.End, next, int(last.end), true)
		p.frames = append(p.frames, span{int32(start), int32(end)})
	}
	f := p.frames[row]
	return int(f.start), int(max(f.start, f.end))
}

func (p *partition) rowsBound(bound *plan.Bound, current int) int {
	offset := int(min(bound.Offset.Int64(), int64(p.Len())))
	switch bound.Kind {
	case plan.UnboundedPreceding:
		return 0
	case plan.Preceding:
		return max(current-offset, 0)
	case plan.CurrentRow:
		return current
	case plan.Following:
		return min(current+offset, p.Len())
	default:
		return p.Len()
	}
}

// rangeBound finds one end of a row's RANGE frame, searching on from where that end was for the row before.
func (p *partition) rangeBound(bound *plan.Bound, row, from int, isEnd bool) int {
	switch {
	case bound.Kind == plan.UnboundedPreceding:
		return 0
	case bound.Kind == plan.UnboundedFollowing:
		return p.Len()
	case bound.Kind == plan.CurrentRow || !isOnScale(p.key(row)[1]):
		start, end := p.Peers(row)
		if isEnd {
			return end
		}
		return start
	}
	d, current := p.windowing.ordering[1], p.key(row)[1]
	against := shifted(current, bound.Offset, (bound.Kind == plan.Preceding) != d.desc)
	for ; from < p.Len(); from++ {
		key := p.key(from)[1]
		var position int
		switch {
		case !isOnScale(key):
			position = d.compare(key, current)
		case d.desc:
			position = -against(key)
		default:
			position = against(key)
		}
		if position > 0 || position == 0 && !isEnd {
			break
		}
	}
	return from
}

// isOnScale is false for NULL and NaN, which are at no distance from any number.
func isOnScale(v bq.Value) bool { return !v.IsNull() && !order.IsNaN(v) }

// shifted returns a function that compares a number with base plus or minus offset, even if that is outside the type's range.
func shifted(base, offset bq.Value, minus bool) func(bq.Value) int {
	sign := int64(1)
	if minus {
		sign = -1
	}
	beyond := func(bq.Value) int { return int(-sign) }
	switch base.Kind() {
	case bq.KindInt64:
		target := base.Int64() + sign*offset.Int64()
		if cmp.Compare(target, base.Int64()) == int(-sign) {
			return beyond
		}
		return func(v bq.Value) int { return cmp.Compare(v.Int64(), target) }
	case bq.KindFloat64:
		target := base.Float64() + float64(sign)*offset.Float64()
		if math.IsNaN(target) {
			target = math.Inf(int(sign))
		}
		overflowed := math.IsInf(target, 0) && !math.IsInf(base.Float64(), 0) && !math.IsInf(offset.Float64(), 0)
		return func(v bq.Value) int {
			if overflowed && v.Float64() == target {
				return int(sign)
			}
			return cmp.Compare(v.Float64(), target)
		}
	}
	target := new(big.Int).Mul(big.NewInt(sign), offset.Unscaled())
	target.Add(target, base.Unscaled())
	return func(v bq.Value) int { return v.Unscaled().Cmp(target) }
}
