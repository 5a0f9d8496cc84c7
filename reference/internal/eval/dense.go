package eval

import "math"

// denseKeys holds the numbers of integer keys that lie close together, as ids and dates do, by position. That takes a
// fraction of the memory of hashing them, and so stays in the processor's caches for longer.
type denseKeys struct {
	first   int64
	numbers []int32 // each plus one, so that zero is a key not seen
}

// slot returns the place of a key's number, or nil if the key is outside the span.
func (d *denseKeys) slot(key int64) *int32 {
	offset := uint64(key - d.first)
	if offset >= uint64(len(d.numbers)) {
		return nil
	}
	return &d.numbers[offset]
}

// absorb widens the span to take in the keys of some cells, unless count keys in all would fill too little of it.
func (d *denseKeys) absorb(cells []keyCell, count int) bool {
	const fewestKeys, slotsPerKey = 64, 8
	if count < fewestKeys {
		return false
	}
	first, last := d.boundsWith(cells)
	if uint64(last-first) >= uint64(count)*slotsPerKey {
		return false
	}
	wider := denseKeys{first: first, numbers: make([]int32, last-first+1)}
	if len(d.numbers) > 0 {
		copy(wider.numbers[d.first-first:], d.numbers)
	}
	for _, cell := range cells {
		if cell.number != 0 {
			*wider.slot(int64(cell.hash)) = cell.number
		}
	}
	*d = wider
	return true
}

// boundsWith returns the least and the greatest key of the span and some cells.
func (d *denseKeys) boundsWith(cells []keyCell) (first, last int64) {
	first, last = math.MaxInt64, math.MinInt64
	if len(d.numbers) > 0 {
		first, last = d.first, d.first+int64(len(d.numbers)-1)
	}
	for _, cell := range cells {
		if cell.number != 0 {
			first, last = min(first, int64(cell.hash)), max(last, int64(cell.hash))
		}
	}
	return first, last
}

// bitmap says which integers of a span are keys, in a thirtieth of the memory of their numbers.
type bitmap struct {
	first int64
	words []uint64
}

// bitmap returns nil unless the keys are many integers that lie close together.
func (t *keyTable) bitmap() *bitmap {
	const fewestKeys, bitsPerKey = 64, 64
	if !t.format.integer || t.count < fewestKeys {
		return nil
	}
	first, last := t.dense.boundsWith(t.cells)
	if uint64(last-first) >= uint64(t.count)*bitsPerKey {
		return nil
	}
	b := &bitmap{first: first, words: make([]uint64, (last-first)/64+1)}
	for i, number := range t.dense.numbers {
		if number != 0 {
			b.add(t.dense.first + int64(i))
		}
	}
	for _, cell := range t.cells {
		if cell.number != 0 {
			b.add(int64(cell.hash))
		}
	}
	return b
}

func (b *bitmap) add(key int64) {
	offset := uint64(key - b.first)
	b.words[offset/64] |= 1 << (offset % 64)
}

func (b *bitmap) has(key int64) bool {
	offset := uint64(key - b.first)
	return offset/64 < uint64(len(b.words)) && b.words[offset/64]&(1<<(offset%64)) != 0
}
