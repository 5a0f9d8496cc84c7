// Package order compares values: the total order of ORDER BY, the equality of GROUP BY, and SQL's three-valued =.
// Each takes values of one type, and honours that type's collation. The functions that it returns are not for concurrent use.
package order

import (
	"cmp"
	"math"
	"strings"

	"github.com/bqconform/bqconform/bq"
)

// Compare orders two values of one type as ORDER BY does with no collation: NULL, then NaN, then the rest.
// Arrays and structs go element by element.
func Compare(a, b bq.Value) int {
	if a.IsNull() || b.IsNull() {
		return cmp.Compare(a.Kind(), b.Kind())
	}
	switch a.Kind() {
	case bq.KindFloat64:
		return cmp.Compare(a.Float64(), b.Float64())
	case bq.KindNumeric, bq.KindBigNumeric:
		return a.Unscaled().Cmp(b.Unscaled())
	case bq.KindString, bq.KindBytes, bq.KindJSON, bq.KindGeography:
		return strings.Compare(a.Text(), b.Text())
	case bq.KindInterval:
		return cmp.Compare(intervalLength(a), intervalLength(b))
	case bq.KindRange:
		return compareRanges(a.Elements(), b.Elements())
	case bq.KindArray, bq.KindStruct:
		return compareLists(a.Elements(), b.Elements())
	}
	return cmp.Compare(a.Int64(), b.Int64())
}

func compareLists(a, b []bq.Value) int {
	for i := range min(len(a), len(b)) {
		if c := Compare(a[i], b[i]); c != 0 {
			return c
		}
	}
	return cmp.Compare(len(a), len(b))
}

// compareRanges puts an unbounded start first and an unbounded end last.
func compareRanges(a, b []bq.Value) int {
	if c := Compare(a[0], b[0]); c != 0 {
		return c
	}
	if a[1].IsNull() || b[1].IsNull() {
		return Compare(b[1], a[1])
	}
	return Compare(a[1], b[1])
}

// intervalLength counts a month as 30 days and a day as 24 hours, in microseconds.
func intervalLength(v bq.Value) int64 {
	const microsPerDay = 86_400_000_000
	parts := v.Interval()
	return (parts.Months*30+parts.Days)*microsPerDay + parts.Micros
}

// Comparer returns Compare under the type's collation.
func Comparer(t bq.Type) func(a, b bq.Value) int {
	fold := Folder(t)
	if fold == nil {
		return Compare
	}
	return func(a, b bq.Value) int { return Compare(fold(a), fold(b)) }
}

// Equal is SQL's = with no collation: NULL when either side is, and FALSE for NaN.
// Structs differ if any two fields do, and otherwise are NULL if any field is.
func Equal(a, b bq.Value) bq.Value {
	switch {
	case a.IsNull() || b.IsNull():
		return bq.Null()
	case a.Kind() == bq.KindFloat64:
		return bq.Bool(a.Float64() == b.Float64())
	case a.Kind() != bq.KindStruct:
		return bq.Bool(Compare(a, b) == 0)
	}
	result := bq.Bool(true)
	for i, field := range a.Elements() {
		switch same := Equal(field, b.Elements()[i]); {
		case same.IsNull():
			result = same
		case !same.Bool():
			return same
		}
	}
	return result
}

// Equaler returns Equal under the type's collation.
func Equaler(t bq.Type) func(a, b bq.Value) bq.Value {
	fold := Folder(t)
	if fold == nil {
		return Equal
	}
	return func(a, b bq.Value) bq.Value { return Equal(fold(a), fold(b)) }
}

// IsNaN reports whether a value is the FLOAT64 NaN.
func IsNaN(v bq.Value) bool { return v.Kind() == bq.KindFloat64 && math.IsNaN(v.Float64()) }
