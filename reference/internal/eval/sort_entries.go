package eval

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"

	"github.com/bqconform/bqconform/bq"
)

// Rows are sorted by one key at a time, and by eight bytes of it at a time, which stand for the row in an entry.
// So a sort seldom has to go back to the rows, which lie all over memory.

const (
	prefixBytes = 8
	// deepestPrefix is how far into a text the prefixes go. Texts that agree so far are compared whole.
	deepestPrefix = 8 * prefixBytes
)

// The places of NULL, which outweigh any prefix.
const (
	nullFirst = iota
	notNull
	nullLast
)

// sortEntry stands for a row while it is sorted by one key.
type sortEntry struct {
	prefix uint64 // ordered as the key is, though keys that differ may share one
	row    int32
	null   uint8 // nullFirst, notNull or nullLast
	whole  bool  // the prefix tells this key from every other that is whole
	text   bool  // there are further prefixes
}

// entry takes the prefix of a text from an offset.
func (d direction) entry(row int32, v bq.Value, offset int) sortEntry {
	const signBit = 1 << 63
	e := sortEntry{row: row, null: notNull, whole: true}
	switch kind := v.Kind(); {
	case isInteger(kind):
		e.prefix = uint64(v.Int64()) ^ signBit
	case kind == bq.KindNull && d.nullsLast:
		e.null = nullLast
	case kind == bq.KindNull:
		e.null = nullFirst
	case kind == bq.KindFloat64:
		if f := v.Float64(); f >= 0 {
			e.prefix = math.Float64bits(f) | signBit
		} else if f < 0 {
			e.prefix = ^math.Float64bits(f)
		}
	case isText(kind):
		var prefix [prefixBytes]byte
		text := v.Text()
		copy(prefix[:], text[min(offset, len(text)):])
		e.prefix, e.text = binary.BigEndian.Uint64(prefix[:]), true
		endsLikePadding := text != "" && text[len(text)-1] == 0
		e.whole = len(text) <= offset+prefixBytes && !endsLikePadding
	default:
		e.whole = false
	}
	if d.desc {
		e.prefix = ^e.prefix
	}
	return e
}

// sort returns the first count rows' indexes in order. It is stable.
func (o ordering) sort(m *meter, count int, row func(int) bq.Row) ([]sortEntry, error) {
	entries := make([]sortEntry, count)
	for i := range entries {
		entries[i].row = int32(i)
	}
	s := sorting{ordering: o, meter: m, row: row}
	s.sortFrom(0, 0, entries)
	return entries, s.err
}

// sorting is one sort. Once the deadline has passed it finds all rows level, which ends it quickly.
type sorting struct {
	ordering ordering
	meter    *meter
	row      func(int) bq.Row
	spare    []sortEntry // for radixSort
	err      error
}

// sortFrom sorts entries that are level up to an offset in one key, and in the order of their rows.
func (s *sorting) sortFrom(key, offset int, entries []sortEntry) {
	if key == len(s.ordering) || len(entries) < 2 {
		return
	}
	d := s.ordering[key]
	for i, e := range entries {
		entries[i] = d.entry(e.row, s.row(int(e.row))[key], offset)
	}
	s.sortByPrefix(entries)
	for s.err == nil && len(entries) > 0 {
		ties, whole := leadingTies(entries)
		entries = entries[len(ties):]
		s.err = s.meter.tick()
		switch {
		case len(ties) == 1:
		case whole:
			s.sortFrom(key+1, 0, ties)
		case ties[0].text && offset < deepestPrefix:
			s.sortFrom(key, offset+prefixBytes, ties)
		default:
			s.sortByRows(key, ties)
		}
	}
}

// leadingTies returns the entries that have the prefix of the first, and whether that is all of their keys.
func leadingTies(entries []sortEntry) (ties []sortEntry, whole bool) {
	first, end := entries[0], 0
	for whole = true; end < len(entries) && entries[end].null == first.null && entries[end].prefix == first.prefix; end++ {
		whole = whole && entries[end].whole
	}
	return entries[:end], whole
}

// sortByRows compares the keys themselves, from one of them on.
func (s *sorting) sortByRows(key int, entries []sortEntry) {
	rest := s.ordering[key:]
	slices.SortFunc(entries, func(a, b sortEntry) int {
		if s.err != nil {
			return 0
		}
		s.err = s.meter.tick()
		return cmp.Or(rest.compare(s.row(int(a.row))[key:], s.row(int(b.row))[key:]), int(a.row-b.row))
	})
}

// sortByPrefix keeps ties in the order of their rows.
func (s *sorting) sortByPrefix(entries []sortEntry) {
	const fewestForRadix = 256
	if len(entries) >= fewestForRadix {
		s.radixSort(entries)
		return
	}
	slices.SortFunc(entries, func(a, b sortEntry) int {
		switch {
		case a.null != b.null:
			return cmp.Compare(a.null, b.null)
		case a.prefix != b.prefix:
			return cmp.Compare(a.prefix, b.prefix)
		}
		return int(a.row - b.row)
	})
}

// digit returns a byte of the prefix, counted from the least. Past the last comes the place of NULL.
func (e *sortEntry) digit(position int) uint8 {
	if position == prefixBytes {
		return e.null
	}
	return uint8(e.prefix >> (8 * position))
}

// radixSort makes a stable pass for each digit in which entries differ.
func (s *sorting) radixSort(entries []sortEntry) {
	var differing sortEntry
	for _, e := range entries {
		differing.prefix |= e.prefix ^ entries[0].prefix
		differing.null |= e.null ^ entries[0].null
	}
	from, to := entries, []sortEntry(nil)
	for position := 0; position <= prefixBytes && s.err == nil; position++ {
		if differing.digit(position) == 0 {
			continue
		}
		if to == nil {
			s.spare = slices.Grow(s.spare[:0], len(entries))
			to = s.spare[:len(entries)]
		}
		distribute(from, to, position)
		from, to = to, from
		s.err = s.meter.env.Context.Err()
	}
	copy(entries, from)
}

// distribute is a counting sort by one digit.
func distribute(from, to []sortEntry, position int) {
	var next [256]int
	for i := range from {
		next[from[i].digit(position)]++
	}
	start := 0
	for digit, count := range next {
		next[digit] = start
		start += count
	}
	for i := range from {
		digit := from[i].digit(position)
		to[next[digit]] = from[i]
		next[digit]++
	}
}
