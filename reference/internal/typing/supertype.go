package typing

import (
	"slices"

	"github.com/bqconform/bqconform/bq"
)

// Supertype returns the most specific type that all operands coerce to. It carries any operand's collation.
func Supertype(operands []Operand) (bq.Type, bool) {
	typed := slices.DeleteFunc(slices.Clone(operands), Operand.IsUntypedNull)
	if len(typed) == 0 {
		return bq.TypeInt64, true
	}
	if typed[0].Type.Kind == bq.KindStruct {
		return structSupertype(typed)
	}
	var best *Operand
	var refused []bq.Type
	for i := range typed {
		candidate := &typed[i]
		switch {
		case best != nil && breadth(*candidate) >= breadth(*best), slices.ContainsFunc(refused, candidate.Type.Equal):
		case slices.ContainsFunc(typed, func(o Operand) bool { return !Coerces(o, candidate.Type) }):
			refused = append(refused, candidate.Type)
		default:
			best = candidate
		}
	}
	if best == nil {
		return bq.Type{}, false
	}
	for _, o := range typed {
		if Collation(o.Type) != "" && Equivalent(o.Type, best.Type) {
			return Collated(best.Type, Collation(o.Type)), true
		}
	}
	return best.Type, true
}

// breadth orders the candidates that all operands can reach: an exact type before FLOAT64, and any array before [].
func breadth(o Operand) int {
	switch {
	case o.Form == Untyped:
		return 2
	case o.Type.Kind == bq.KindFloat64:
		return 1
	}
	return 0
}

// structSupertype takes the field names of the first operand.
func structSupertype(operands []Operand) (bq.Type, bool) {
	fields := slices.Clone(operands[0].Type.Fields)
	for _, o := range operands {
		if o.Type.Kind != bq.KindStruct || len(o.Type.Fields) != len(fields) {
			return bq.Type{}, false
		}
	}
	column := make([]Operand, len(operands))
	for i := range fields {
		for j, o := range operands {
			column[j] = o.field(i)
		}
		var ok bool
		if fields[i].Type, ok = Supertype(column); !ok {
			return bq.Type{}, false
		}
	}
	return bq.StructOf(fields...), true
}
