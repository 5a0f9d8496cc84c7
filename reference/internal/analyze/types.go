package analyze

import (
	"strings"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/order"
	"github.com/bqconform/bqconform/reference/internal/syntax"
	"github.com/bqconform/bqconform/reference/internal/typing"
)

var scalarTypes = map[string]bq.Type{
	"BOOL": bq.TypeBool, "BOOLEAN": bq.TypeBool,
	"INT64": bq.TypeInt64, "INT": bq.TypeInt64, "SMALLINT": bq.TypeInt64, "INTEGER": bq.TypeInt64,
	"BIGINT": bq.TypeInt64, "TINYINT": bq.TypeInt64, "BYTEINT": bq.TypeInt64,
	"FLOAT64": bq.TypeFloat64,
	"NUMERIC": bq.TypeNumeric, "DECIMAL": bq.TypeNumeric, "BIGNUMERIC": bq.TypeBigNumeric, "BIGDECIMAL": bq.TypeBigNumeric,
	"STRING": bq.TypeString, "BYTES": bq.TypeBytes,
	"DATE": bq.TypeDate, "TIME": bq.TypeTime, "DATETIME": bq.TypeDateTime, "TIMESTAMP": bq.TypeTimestamp,
	"INTERVAL": bq.TypeInterval, "JSON": bq.TypeJSON, "GEOGRAPHY": bq.TypeGeography,
}

// valueType resolves a type written in an expression or a routine's signature, where it can have no parameters.
func (a *analyzer) valueType(t syntax.Type) bq.Type {
	syntax.Inspect(t, func(n syntax.Node) bool {
		if named, ok := n.(*syntax.NamedType); ok && named.Params != nil {
			panic(reject(n.Pos(), "Parameterized types are not allowed in CAST expressions, literals or routine signatures"))
		} else if ok && named.Collate != nil {
			panic(reject(n.Pos(), "Type with collation name is not supported here"))
		}
		return true
	})
	return a.columnType(t)
}

func (a *analyzer) columnType(t syntax.Type) bq.Type {
	switch t := t.(type) {
	case *syntax.ArrayType:
		element := a.columnType(t.Element)
		if element.Kind == bq.KindArray {
			panic(reject(t.Pos(), "Arrays of arrays are not supported"))
		}
		return bq.ArrayOf(element)
	case *syntax.RangeType:
		element := a.columnType(t.Element)
		if !typing.IsTemporal(element.Kind) || element.Kind == bq.KindTime {
			panic(reject(t.Pos(), "Unsupported type: RANGE<%s> is not supported", element))
		}
		return bq.RangeOf(element)
	case *syntax.StructType:
		return bq.StructOf(mapSlice(t.Fields, func(f *syntax.StructField) bq.Field {
			return bq.Field{Name: f.Name, Type: a.columnType(f.Type), Required: f.NotNull}
		})...)
	}
	return a.namedType(t.(*syntax.NamedType))
}

func (a *analyzer) namedType(x *syntax.NamedType) bq.Type {
	t, ok := scalarTypes[strings.ToUpper(x.Name)]
	if !ok {
		panic(reject(x.Pos(), "Type not found: %s", x.Name))
	}
	if x.Params != nil {
		t.Params = typeParams(x, t.Kind)
	}
	if x.Collate != nil {
		if t.Kind != bq.KindString {
			panic(reject(x.Pos(), "COLLATE can only be applied to columns or expressions of type STRING, but was used with %s", t))
		}
		t.Collation = a.collation(x.Collate)
	}
	return t
}

func (a *analyzer) collation(x syntax.Expr) string {
	v, _ := a.known(x, bq.TypeString, "COLLATE")
	if name := v.Text(); v.IsNull() || name != "" && name != order.CaseInsensitive {
		panic(reject(x.Pos(), "Collation '%s' is not supported", name))
	}
	return v.Text()
}

func typeParams(x *syntax.NamedType, kind bq.Kind) *bq.TypeParams {
	switch kind {
	case bq.KindString, bq.KindBytes:
		if len(x.Params) != 1 {
			panic(reject(x.Pos(), "%s type can only have one parameter. Found %d parameters", kind, len(x.Params)))
		}
		if x.Params[0] <= 0 {
			panic(reject(x.Pos(), "%s length must be greater than 0", kind))
		}
		return &bq.TypeParams{MaxLength: x.Params[0]}
	case bq.KindNumeric:
		return decimalParams(x, kind, 29, bq.NumericScale)
	case bq.KindBigNumeric:
		return decimalParams(x, kind, 38, bq.BigNumericScale)
	}
	panic(reject(x.Pos(), "%s does not support type parameters", kind))
}

func decimalParams(x *syntax.NamedType, kind bq.Kind, wholeDigits, maxScale int64) *bq.TypeParams {
	if len(x.Params) > 2 {
		panic(reject(x.Pos(), "%s type can only have 1 or 2 parameters. Found %d parameters", kind, len(x.Params)))
	}
	p := &bq.TypeParams{Precision: x.Params[0]}
	if len(x.Params) == 2 {
		p.Scale = x.Params[1]
	}
	if p.Scale < 0 || p.Scale > maxScale {
		panic(reject(x.Pos(), "In %s(P, S), S must be between 0 and %d", kind, maxScale))
	}
	if low, high := max(1, p.Scale), p.Scale+wholeDigits; p.Precision < low || p.Precision > high {
		panic(reject(x.Pos(), "In %s(P, %d), P must be between %d and %d", kind, p.Scale, low, high))
	}
	return p
}
