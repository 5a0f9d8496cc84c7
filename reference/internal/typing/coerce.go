// Package typing holds GoogleSQL's rules about types: what coerces to what, common supertypes,
// and which types can be compared, ordered or grouped.
package typing

import (
	"slices"

	"github.com/bqconform/bqconform/bq"
)

// Form is how an expression was written, which decides how freely it coerces.
type Form uint8

// The forms. A literal that names its type, such as DATE '2024-01-01', is Computed.
const (
	Computed  Form = iota
	Literal        // 1, 1.5, 'text'
	Parameter      // @name
	Untyped        // NULL and ERROR(), which stand as INT64, and [], which stands as ARRAY<INT64>
)

// Operand is what the rules need to know of an expression.
type Operand struct {
	Type  bq.Type
	Form  Form
	Parts []Operand // the fields or elements of a constructor that does not name its type
}

// Of returns an operand that coerces only as its type does.
func Of(t bq.Type) Operand { return Operand{Type: t} }

// IsUntypedNull reports whether the operand can take any type.
func (o Operand) IsUntypedNull() bool { return o.Form == Untyped && o.Type.Kind != bq.KindArray }

// String returns the operand as BigQuery's messages list it.
func (o Operand) String() string {
	if o.IsUntypedNull() {
		return "NULL"
	}
	return o.Type.String()
}

func (o Operand) field(i int) Operand {
	if o.Parts != nil {
		return o.Parts[i]
	}
	return Of(o.Type.Fields[i].Type)
}

type conversion struct{ from, to bq.Kind }

// The costs rank signatures. Integers prefer FLOAT64, so that SQRT(4) and 1/2 are floats,
// but a decimal gives up its exactness last.
var (
	coercionCosts = map[conversion]int{
		{bq.KindInt64, bq.KindFloat64}:      1,
		{bq.KindInt64, bq.KindNumeric}:      2,
		{bq.KindInt64, bq.KindBigNumeric}:   3,
		{bq.KindNumeric, bq.KindBigNumeric}: 4,
		{bq.KindNumeric, bq.KindFloat64}:    20,
		{bq.KindBigNumeric, bq.KindFloat64}: 20,
		{bq.KindDate, bq.KindDateTime}:      1,
	}
	floatLiteralCosts = map[bq.Kind]int{bq.KindNumeric: 5, bq.KindBigNumeric: 6}
)

// CoercionCost reports whether an operand converts to a type implicitly, and how far it is from it.
func CoercionCost(from Operand, to bq.Type) (cost int, ok bool) {
	switch {
	case from.Type.Kind == bq.KindStruct && to.Kind == bq.KindStruct:
		return structCost(from, to)
	case Equivalent(from.Type, to):
		return 0, true
	case from.Form == Untyped:
		return 1, from.IsUntypedNull() || to.Kind == bq.KindArray
	case from.Type.Kind == bq.KindString && from.Form != Computed:
		return 2, IsTemporal(to.Kind)
	case from.Type.Kind == bq.KindFloat64 && from.Form == Literal:
		cost, ok = floatLiteralCosts[to.Kind]
		return cost, ok
	}
	cost, ok = coercionCosts[conversion{from.Type.Kind, to.Kind}]
	return cost, ok
}

func structCost(from Operand, to bq.Type) (total int, ok bool) {
	if len(from.Type.Fields) != len(to.Fields) {
		return 0, false
	}
	for i, field := range to.Fields {
		cost, ok := CoercionCost(from.field(i), field.Type)
		if !ok {
			return 0, false
		}
		total += cost
	}
	return total, true
}

// Coerces reports whether an operand converts to a type implicitly.
func Coerces(from Operand, to bq.Type) bool {
	_, ok := CoercionCost(from, to)
	return ok
}

// Assignable is Coerces where the wanted type is known beforehand, as for a column or a variable:
// there an array constructor takes that element type too.
func Assignable(from Operand, to bq.Type) bool {
	switch {
	case from.Parts == nil || from.Type.Kind != to.Kind:
		return Coerces(from, to)
	case to.Kind == bq.KindArray:
		return !slices.ContainsFunc(from.Parts, func(element Operand) bool { return !Assignable(element, *to.Elem) })
	}
	return slices.EqualFunc(from.Parts, to.Fields, func(part Operand, field bq.Field) bool { return Assignable(part, field.Type) })
}

// Equivalent reports whether two types differ at most in their field names.
func Equivalent(a, b bq.Type) bool {
	switch {
	case a.Kind != b.Kind:
		return false
	case a.Elem != nil:
		return Equivalent(*a.Elem, *b.Elem)
	}
	return slices.EqualFunc(a.Fields, b.Fields, func(x, y bq.Field) bool { return Equivalent(x.Type, y.Type) })
}
