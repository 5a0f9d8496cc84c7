package order

import (
	"encoding/binary"
	"math"

	"github.com/bqconform/bqconform/bq"
)

// AppendKey appends bytes that are the same for two values of one type exactly when Compare finds them equal.
// Keys of several columns can be joined, since none is a prefix of another.
func AppendKey(key []byte, v bq.Value) []byte {
	key = append(key, byte(v.Kind()))
	switch v.Kind() {
	case bq.KindNull:
		return key
	case bq.KindFloat64:
		return binary.LittleEndian.AppendUint64(key, floatKey(v.Float64()))
	case bq.KindNumeric, bq.KindBigNumeric:
		words := v.Unscaled().Bits()
		key = append(key, byte(v.Unscaled().Sign()), byte(len(words)))
		for _, word := range words {
			key = binary.LittleEndian.AppendUint64(key, uint64(word))
		}
		return key
	case bq.KindString, bq.KindBytes, bq.KindJSON, bq.KindGeography:
		return append(binary.AppendUvarint(key, uint64(len(v.Text()))), v.Text()...)
	case bq.KindInterval:
		return binary.AppendVarint(key, intervalLength(v))
	case bq.KindArray, bq.KindStruct, bq.KindRange:
		key = binary.AppendUvarint(key, uint64(len(v.Elements())))
		for _, element := range v.Elements() {
			key = AppendKey(key, element)
		}
		return key
	}
	return binary.AppendVarint(key, v.Int64())
}

// floatKey makes all NaNs one value, and both zeros another.
func floatKey(f float64) uint64 {
	switch {
	case f == 0:
		return 0
	case math.IsNaN(f):
		return math.Float64bits(math.NaN())
	}
	return math.Float64bits(f)
}

// Keyer returns AppendKey under the type's collation.
func Keyer(t bq.Type) func(key []byte, v bq.Value) []byte {
	fold := Folder(t)
	if fold == nil {
		return AppendKey
	}
	return func(key []byte, v bq.Value) []byte { return AppendKey(key, fold(v)) }
}
