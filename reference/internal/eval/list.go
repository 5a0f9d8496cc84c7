package eval

// list grows by blocks, so that a long one is never copied. A slice that is appended to takes five times its size in all.
type list[T any] struct {
	blocks [][]T
}

func (l *list[T]) add(item T) {
	last := len(l.blocks) - 1
	switch {
	case last < 0:
		l.blocks = [][]T{{item}}
	case len(l.blocks[last]) < blockRows:
		l.blocks[last] = append(l.blocks[last], item)
	default:
		l.blocks = append(l.blocks, append(make([]T, 0, blockRows), item))
	}
}

func (l *list[T]) at(i int) T { return l.blocks[i>>blockShift][i&(blockRows-1)] }
