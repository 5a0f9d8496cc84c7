package typing

import (
	"slices"

	"github.com/bqconform/bqconform/bq"
)

// IsNumber reports whether a kind is INT64, FLOAT64, NUMERIC or BIGNUMERIC.
func IsNumber(k bq.Kind) bool { return k == bq.KindInt64 || k == bq.KindFloat64 || IsDecimal(k) }

// IsDecimal reports whether a kind is NUMERIC or BIGNUMERIC.
func IsDecimal(k bq.Kind) bool { return k == bq.KindNumeric || k == bq.KindBigNumeric }

// IsTemporal reports whether a kind is DATE, TIME, DATETIME or TIMESTAMP.
func IsTemporal(k bq.Kind) bool {
	return k == bq.KindDate || k == bq.KindTime || k == bq.KindDateTime || k == bq.KindTimestamp
}

// Contains reports whether a type is, or holds at any depth, one of the kinds.
func Contains(t bq.Type, kinds ...bq.Kind) bool {
	return slices.Contains(kinds, t.Kind) ||
		t.Elem != nil && Contains(*t.Elem, kinds...) ||
		slices.ContainsFunc(t.Fields, func(f bq.Field) bool { return Contains(f.Type, kinds...) })
}

// Equatable reports whether = is defined for a type.
func Equatable(t bq.Type) bool { return !Contains(t, bq.KindArray, bq.KindJSON, bq.KindGeography) }

// Orderable reports whether <, ORDER BY, MIN and MAX are defined for a type.
func Orderable(t bq.Type) bool { return Equatable(t) && t.Kind != bq.KindStruct }

// Groupable reports whether GROUP BY and DISTINCT are defined for a type.
func Groupable(t bq.Type) bool { return !Contains(t, bq.KindJSON, bq.KindGeography) }

// Collation returns the collation of a STRING or of an array's strings.
func Collation(t bq.Type) string {
	if t.Kind == bq.KindArray {
		return t.Elem.Collation
	}
	return t.Collation
}

// Collated returns a STRING or ARRAY<STRING> with that collation, and any other type as it is.
func Collated(t bq.Type, collation string) bq.Type {
	switch t.Kind {
	case bq.KindString:
		t.Collation = collation
	case bq.KindArray:
		return bq.ArrayOf(Collated(*t.Elem, collation))
	}
	return t
}

// OfValue returns the type of a value read from a column or variable of type t.
// Type parameters, NOT NULL and descriptions stay behind; collation travels with the value.
func OfValue(t bq.Type) bq.Type {
	t.Params = nil
	switch t.Kind {
	case bq.KindArray:
		return bq.ArrayOf(OfValue(*t.Elem))
	case bq.KindStruct:
		fields := make([]bq.Field, len(t.Fields))
		for i, f := range t.Fields {
			fields[i] = bq.Field{Name: f.Name, Type: OfValue(f.Type)}
		}
		return bq.StructOf(fields...)
	}
	return t
}
