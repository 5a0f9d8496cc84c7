package bq

import (
	"math"
	"math/big"
	"slices"
	"unsafe"
)

// Value is one immutable BigQuery value. The zero Value is NULL, of any type.
//
// A Value knows its Kind; the names of fields and the type of an empty array are in its Type.
// An accessor for another kind than the value's returns that accessor's zero value or an unspecified number.
type Value struct {
	_ [0]func() // == would compare addresses
	// Rows are slices of values, so a value is two words and scalars allocate nothing. What p points at tells the kind:
	//
	//   - Nothing: an INT64, which so costs the garbage collector nothing, or NULL if n is 0.
	//   - A byte of kindTags: that kind of number or moment, with n as its value. The INT64 0 is one of these.
	//   - Content: n has the kind in its top byte, and the length of any text or list below that.
	n int64
	p unsafe.Pointer
}

const (
	kindShift  = 56
	lengthMask = 1<<kindShift - 1
)

// kindTags gives each kind an address. The first is no tag, since something of no size may lie there too.
var kindTags [KindStruct + 1]byte

// noContent is what a text or list points at in place of nil.
var noContent Value

func scalarValue(kind Kind, n int64) Value { return Value{n: n, p: unsafe.Pointer(&kindTags[kind])} }

func contentValue(kind Kind, content unsafe.Pointer, length int) Value {
	if content == nil {
		content = unsafe.Pointer(&noContent)
	}
	return Value{n: int64(kind)<<kindShift | int64(length), p: content}
}

// Row is one value per column.
type Row = []Value

// Null returns NULL.
func Null() Value { return Value{} }

// Bool returns a BOOL.
func Bool(b bool) Value {
	if b {
		return scalarValue(KindBool, 1)
	}
	return scalarValue(KindBool, 0)
}

// Int64 returns an INT64.
func Int64(n int64) Value {
	if n == 0 {
		return scalarValue(KindInt64, 0)
	}
	return Value{n: n}
}

// Float64 returns a FLOAT64.
func Float64(f float64) Value { return scalarValue(KindFloat64, int64(math.Float64bits(f))) }

// String returns a STRING.
func String(s string) Value { return textValue(KindString, s) }

// Bytes returns the BYTES held in s.
func Bytes(s string) Value { return textValue(KindBytes, s) }

// JSON returns the JSON value that text spells. The text is not checked.
func JSON(text string) Value { return textValue(KindJSON, text) }

// Geography returns the GEOGRAPHY that wkt spells. The text is not checked.
func Geography(wkt string) Value { return textValue(KindGeography, wkt) }

// Date returns the DATE that many days after 1970-01-01.
func Date(days int64) Value { return scalarValue(KindDate, days) }

// Time returns the TIME that many microseconds after midnight.
func Time(micros int64) Value { return scalarValue(KindTime, micros) }

// DateTime returns the DATETIME that many microseconds after 1970-01-01 00:00:00.
func DateTime(micros int64) Value { return scalarValue(KindDateTime, micros) }

// Timestamp returns the TIMESTAMP that many microseconds after the epoch.
// It may lie outside GoogleSQL's range, as legacy SQL's can.
func Timestamp(micros int64) Value { return scalarValue(KindTimestamp, micros) }

// Range returns the RANGE [start, end). A NULL bound is UNBOUNDED.
func Range(start, end Value) Value { return listValue(KindRange, []Value{start, end}) }

// Array returns an ARRAY, and keeps the slice.
func Array(elements ...Value) Value { return listValue(KindArray, elements) }

// Struct returns a STRUCT, and keeps the slice.
func Struct(fields ...Value) Value { return listValue(KindStruct, fields) }

func textValue(kind Kind, s string) Value {
	return contentValue(kind, unsafe.Pointer(unsafe.StringData(s)), len(s))
}

func listValue(kind Kind, values []Value) Value {
	return contentValue(kind, unsafe.Pointer(unsafe.SliceData(values)), len(values))
}

// Kind returns the value's kind, which is KindNull for NULL.
func (v Value) Kind() Kind {
	switch tag := uintptr(v.p) - uintptr(unsafe.Pointer(&kindTags)); {
	case tag-1 < uintptr(KindStruct):
		return Kind(tag)
	case v.p != nil:
		return Kind(v.n >> kindShift)
	case v.n != 0:
		return KindInt64
	}
	return KindNull
}

// IsNull reports whether the value is NULL.
func (v Value) IsNull() bool { return v.p == nil && v.n == 0 }

// Bool reports whether the value is TRUE.
func (v Value) Bool() bool { return v.p == unsafe.Pointer(&kindTags[KindBool]) && v.n != 0 }

// Int64 returns an INT64, the days of a DATE, or the microseconds of a TIME, DATETIME or TIMESTAMP.
func (v Value) Int64() int64 { return v.n }

// Float64 returns a FLOAT64.
func (v Value) Float64() float64 { return math.Float64frombits(uint64(v.n)) }

// Text returns the content of a STRING or BYTES, or the text of a JSON or GEOGRAPHY.
func (v Value) Text() string {
	const textKinds = 1<<KindString | 1<<KindBytes | 1<<KindJSON | 1<<KindGeography
	if textKinds&(uint32(1)<<v.Kind()) == 0 {
		return ""
	}
	return unsafe.String((*byte)(v.p), v.n&lengthMask)
}

// Elements returns the elements of an ARRAY, the fields of a STRUCT or the two bounds of a RANGE.
// The caller must not change them.
func (v Value) Elements() []Value {
	const listKinds = 1<<KindArray | 1<<KindStruct | 1<<KindRange
	if listKinds&(uint32(1)<<v.Kind()) == 0 || v.p == unsafe.Pointer(&noContent) {
		return nil
	}
	return unsafe.Slice((*Value)(v.p), v.n&lengthMask)
}

// Unscaled returns a NUMERIC times 10^9 or a BIGNUMERIC times 10^38. The caller must not change it.
func (v Value) Unscaled() *big.Int {
	if v.Kind() != KindNumeric && v.Kind() != KindBigNumeric {
		return new(big.Int)
	}
	return (*big.Int)(v.p)
}

// Equal reports whether two values are identical, which is not SQL's =:
// NULL equals NULL, floats compare by their bits apart from NaN, and JSON and GEOGRAPHY by their text.
func (v Value) Equal(other Value) bool {
	if v.Kind() != other.Kind() {
		return false
	}
	switch v.Kind() {
	case KindFloat64:
		return v.n == other.n || math.IsNaN(v.Float64()) && math.IsNaN(other.Float64())
	case KindNumeric, KindBigNumeric:
		return v.Unscaled().Cmp(other.Unscaled()) == 0
	case KindString, KindBytes, KindJSON, KindGeography:
		return v.Text() == other.Text()
	case KindInterval:
		return v.Interval() == other.Interval()
	case KindArray, KindStruct, KindRange:
		return slices.EqualFunc(v.Elements(), other.Elements(), Value.Equal)
	}
	return v.n == other.n
}
