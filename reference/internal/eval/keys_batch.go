package eval

import (
	"hash/maphash"

	"github.com/bqconform/bqconform/bq"
)

// findEach looks for many keys of one column, which lie stride apart in values. It gives -1 for a key that is new,
// and may do so for any other. Each loop waits on memory once for a key, and no key waits for the one before.
func (t *keyTable) findEach(values []bq.Value, stride int, ids []int) {
	switch {
	case t.cells != nil && t.format.integer:
		t.findIntegers(values, stride, ids)
	case t.cells != nil && t.format.text:
		t.findTexts(values, stride, ids)
	default:
		for i := range ids {
			ids[i] = -1
		}
	}
}

func (t *keyTable) findIntegers(values []bq.Value, stride int, ids []int) {
	for i := range ids {
		v := values[i*stride]
		switch slot := t.dense.slot(v.Int64()); {
		case v.IsNull():
			ids[i] = -1
		case slot != nil:
			ids[i] = int(*slot) - 1
		default:
			ids[i] = t.withHash(uint64(v.Int64()))
		}
	}
}

func (t *keyTable) findTexts(values []bq.Value, stride int, ids []int) {
	var hashes [batchRows]uint64
	for i := range ids {
		hashes[i] = maphash.String(hashSeed, values[i*stride].Text())
	}
	for i := range ids {
		ids[i] = t.withHash(hashes[i])
	}
	for i, id := range ids {
		if v := values[i*stride]; id >= 0 && (v.IsNull() || t.texts.at(id) != v.Text()) {
			ids[i] = -1
		}
	}
}

// withHash returns the number of the first key that has a hash, or -1.
func (t *keyTable) withHash(hash uint64) int {
	for i := t.home(hash); ; i = (i + 1) & (len(t.cells) - 1) {
		if cell := &t.cells[i]; cell.hash == hash || cell.number == 0 {
			return int(cell.number) - 1
		}
	}
}
