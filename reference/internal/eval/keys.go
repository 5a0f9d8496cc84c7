package eval

import (
	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/order"
	"github.com/bqconform/bqconform/reference/internal/plan"
	"github.com/bqconform/bqconform/reference/internal/typing"
)

// keyFormat says how keys of some types are hashed. A lone integer or uncollated string is its own key.
type keyFormat struct {
	integer, text bool
	encoders      []func([]byte, bq.Value) []byte
	buffer        []byte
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
	}
	return f
}

// isInteger reports whether values of a kind compare as their Int64 does.
func isInteger(k bq.Kind) bool { return k == bq.KindInt64 || k == bq.KindBool || typing.IsTemporal(k) }

func isText(k bq.Kind) bool { return k == bq.KindString || k == bq.KindBytes }

func (f *keyFormat) encode(key []bq.Value) []byte {
	f.buffer = f.buffer[:0]
	for i, encode := range f.encoders {
		f.buffer = encode(f.buffer, key[i])
	}
	return f.buffer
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
type keyTable struct {
	format  *keyFormat
	account *account
	count   int

	// These hold a key's number plus one, so that zero means absent.
	integers map[int64]int32
	texts    map[string]int32
	null     int32
}

// find returns a key's number, or -1.
func (t *keyTable) find(key []bq.Value) int {
	switch f := t.format; {
	case !f.integer && !f.text:
		return int(t.texts[string(f.encode(key))]) - 1
	case key[0].IsNull():
		return int(t.null) - 1
	case f.integer:
		return int(t.integers[key[0].Int64()]) - 1
	}
	return int(t.texts[key[0].Text()]) - 1
}

// add returns a key's number, and whether the key is new.
func (t *keyTable) add(key []bq.Value) (id int, fresh bool, err error) {
	if id = t.find(key); id >= 0 {
		return id, false, nil
	}
	t.count++
	var text string
	switch f := t.format; {
	case !f.integer && !f.text:
		text = string(f.buffer)
		t.putText(text)
	case key[0].IsNull():
		t.null = int32(t.count)
	case f.text:
		text = key[0].Text()
		t.putText(text)
	default:
		if t.integers == nil {
			t.integers = map[int64]int32{}
		}
		t.integers[key[0].Int64()] = int32(t.count)
	}
	return t.count - 1, true, t.account.hold(entrySize + int64(len(text)))
}

func (t *keyTable) putText(text string) {
	if t.texts == nil {
		t.texts = map[string]int32{}
	}
	t.texts[text] = int32(t.count)
}

// reset forgets the keys. Releasing the account is up to its owner.
func (t *keyTable) reset() { *t = keyTable{format: t.format, account: t.account} }

// canEqual reports whether = can be TRUE for these values, which it cannot for a NULL or NaN at any depth.
func canEqual(key []bq.Value) bool {
	for _, v := range key {
		if v.IsNull() || order.IsNaN(v) || v.Kind() == bq.KindStruct && !canEqual(v.Elements()) {
			return false
		}
	}
	return true
}
