package eval

import (
	"hash/maphash"
	"math/bits"
	"strings"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/decls"
	"github.com/bqconform/bqconform/reference/internal/order"
	"github.com/bqconform/bqconform/reference/internal/plan"
	"github.com/bqconform/bqconform/reference/internal/typing"
)

// keyFormat says how keys of some types are hashed. A lone integer or uncollated string is its own key.
type keyFormat struct {
	integer, text bool
	nested        bool // a key can share its parts, and so be far larger encoded than it is
	encoders      []func([]byte, bq.Value) []byte
	buffer        []byte
	arena         strings.Builder // holds the latest encoded keys, which spares an allocation for each
}

func newKeyFormat(types ...bq.Type) *keyFormat {
	if len(types) == 1 {
		switch t := types[0]; {
		case isInteger(t.Kind):
			return &keyFormat{integer: true}
		case isText(t.Kind) && t.Collation == "":
			return &keyFormat{text: true}
		}
	}
	f := &keyFormat{}
	for _, t := range types {
		f.encoders = append(f.encoders, order.Keyer(t))
		f.nested = f.nested || t.Kind == bq.KindArray || t.Kind == bq.KindStruct
	}
	return f
}

// isInteger reports whether values of a kind compare as their Int64 does.
func isInteger(k bq.Kind) bool { return k == bq.KindInt64 || k == bq.KindBool || typing.IsTemporal(k) }

func isText(k bq.Kind) bool { return k == bq.KindString || k == bq.KindBytes }

func (f *keyFormat) encode(key []bq.Value) {
	f.buffer = f.buffer[:0]
	for i, encode := range f.encoders {
		f.buffer = encode(f.buffer, key[i])
	}
}

// keep returns the text to keep of the key that was located last. A short one is copied, to lie beside the others.
func (f *keyFormat) keep(key []bq.Value) string {
	const largestArena, shortText = 64 << 10, 32
	switch {
	case f.integer, f.text && len(key[0].Text()) > shortText:
		return key[0].Text()
	case f.text:
		f.buffer = append(f.buffer[:0], key[0].Text()...)
	}
	if capacity := f.arena.Cap(); capacity-f.arena.Len() < len(f.buffer) {
		f.arena = strings.Builder{}
		f.arena.Grow(max(len(f.buffer), min(4*capacity, largestArena)))
	}
	start := f.arena.Len()
	f.arena.Write(f.buffer)
	return f.arena.String()[start:]
}

func typesOf(exprs []plan.Expr) []bq.Type {
	types := make([]bq.Type, len(exprs))
	for i, e := range exprs {
		types[i] = e.Type()
	}
	return types
}

func columnTypes(columns []*plan.Column) []bq.Type {
	types := make([]bq.Type, len(columns))
	for i, column := range columns {
		types[i] = column.Type
	}
	return types
}

// keyTable numbers distinct keys from 0, in the order of their arrival. Keys are equal as they are for GROUP BY.
//
// It is a hash table with linear probing. A map would hash a new key twice, once to miss it and once to add it,
// and would give the garbage collector a pointer to follow for each.
type keyTable struct {
	format  *keyFormat
	account *account
	count   int

	dense denseKeys    // the integers that the cells need not hold
	cells []keyCell    // a power of two of them, at most half in use
	inUse int          // of the cells
	texts list[string] // by number, unless the keys are integers
	// least and greatest bound the integers in the cells, which spares a look for one that is outside.
	least, greatest int64
	null            int32 // the number of a lone NULL, plus one
}

type keyCell struct {
	hash   uint64 // of an integer, the integer itself
	number int32  // plus one, so that zero is an empty cell
}

var hashSeed = maphash.MakeSeed()

// scramble spreads an integer over the high bits, which choose its cell.
func scramble(n uint64) uint64 {
	const goldenRatio = 0x9e3779b97f4a7c15
	hash := n * goldenRatio
	return (hash ^ hash>>32) * goldenRatio
}

func (t *keyTable) home(hash uint64) int {
	if t.format.integer {
		hash = scramble(hash)
	}
	return int(hash >> bits.LeadingZeros64(uint64(len(t.cells)-1)))
}

// locate returns the cell that has a key, or else the empty one where it belongs, and the key's hash.
func (t *keyTable) locate(key []bq.Value) (*keyCell, uint64) {
	var hash uint64
	f := t.format
	switch {
	case f.integer:
		hash = uint64(key[0].Int64())
	case f.text:
		hash = maphash.String(hashSeed, key[0].Text())
	default:
		f.encode(key)
		hash = maphash.Bytes(hashSeed, f.buffer)
	}
	for i := t.home(hash); ; i = (i + 1) & (len(t.cells) - 1) {
		cell := &t.cells[i]
		if cell.number == 0 || (cell.hash == hash && (f.integer || t.hasText(cell, key))) {
			return cell, hash
		}
	}
}

func (t *keyTable) hasText(cell *keyCell, key []bq.Value) bool {
	if t.format.text {
		return t.texts.at(int(cell.number-1)) == key[0].Text()
	}
	return t.texts.at(int(cell.number-1)) == string(t.format.buffer)
}

func (t *keyTable) isLoneNull(key []bq.Value) bool {
	return (t.format.integer || t.format.text) && key[0].IsNull()
}

func (t *keyTable) denseSlot(key []bq.Value) *int32 {
	if !t.format.integer {
		return nil
	}
	return t.dense.slot(key[0].Int64())
}

// find returns a key's number, or -1.
func (t *keyTable) find(key []bq.Value) int {
	switch {
	case t.isLoneNull(key):
		return int(t.null) - 1
	case t.cells == nil, t.format.nested && decls.SizeOf(key...) > t.account.meter.env.Memory.Limit/decls.Workspace:
		return -1
	}
	if slot := t.denseSlot(key); slot != nil {
		return int(*slot) - 1
	}
	if t.format.integer && (key[0].Int64() < t.least || key[0].Int64() > t.greatest) {
		return -1
	}
	cell, _ := t.locate(key)
	return int(cell.number) - 1
}

// add returns a key's number, and whether the key is new.
func (t *keyTable) add(key []bq.Value) (id int, fresh bool, err error) {
	if t.isLoneNull(key) {
		return t.number(&t.null, "")
	}
	if t.format.nested {
		if err := t.account.meter.env.Memory.CheckResult(decls.SizeOf(key...)); err != nil {
			return 0, false, err
		}
	}
	if 2*t.inUse >= len(t.cells) {
		t.grow()
	}
	if slot := t.denseSlot(key); slot != nil {
		return t.number(slot, "")
	}
	cell, hash := t.locate(key)
	if cell.number != 0 {
		return int(cell.number) - 1, false, nil
	}
	cell.hash = hash
	if t.inUse == 0 {
		t.least, t.greatest = int64(hash), int64(hash)
	}
	t.least, t.greatest = min(t.least, int64(hash)), max(t.greatest, int64(hash))
	t.inUse++
	return t.number(&cell.number, t.format.keep(key))
}

// number gives a key the next number, unless it has one.
func (t *keyTable) number(number *int32, text string) (id int, fresh bool, err error) {
	const stringHeader = 16
	if *number != 0 {
		return int(*number) - 1, false, nil
	}
	t.count++
	*number = int32(t.count)
	size := int64(entrySize)
	if !t.format.integer {
		t.texts.add(text)
		size += 2*stringHeader + int64(len(text))
	}
	return t.count - 1, true, t.account.hold(size)
}

func (t *keyTable) grow() {
	const fewestCells = 4
	old := t.cells
	t.cells = make([]keyCell, max(2*len(old), fewestCells))
	if t.format.integer && t.dense.absorb(old, t.count) {
		t.inUse = 0
		return
	}
	for _, cell := range old {
		if cell.number == 0 {
			continue
		}
		i := t.home(cell.hash)
		for t.cells[i].number != 0 {
			i = (i + 1) & (len(t.cells) - 1)
		}
		t.cells[i] = cell
	}
}

// reset forgets the keys. Releasing the account is up to its owner.
func (t *keyTable) reset() { *t = keyTable{format: t.format, account: t.account} }

// canEqual reports whether = can be TRUE for these values, which it cannot for a NULL or NaN at any depth.
func canEqual(key []bq.Value) bool {
	for _, v := range key {
		if v.IsNull() || order.IsNaN(v) || (v.Kind() == bq.KindStruct && !canEqual(v.Elements())) {
			return false
		}
	}
	return true
}
