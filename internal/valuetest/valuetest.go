// Package valuetest draws BigQuery types and values for property tests, leaning toward the ends of each range.
package valuetest

import (
	"flag"
	"fmt"
	"math"
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"github.com/bqconform/bqconform/bq"
)

// Check is rapid.Check with the same draws each time, unless -rapid.seed asks for others.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		_ = flag.Set("rapid.seed", "1") // rapid declares these flags
		_ = flag.Set("rapid.checks", "1000")
	}
	_ = flag.Set("rapid.nofailfile", "true")
	rapid.Check(t, property)
}

// Schema draws one to four columns, each of a type that a table can store.
func Schema(t *rapid.T) bq.Schema { return fields(t, 2) }

func fields(t *rapid.T, depth int) bq.Schema {
	schema := make(bq.Schema, rapid.IntRange(1, 4).Draw(t, "fields"))
	for i := range schema {
		schema[i] = bq.Field{Name: fmt.Sprint("c", i), Type: element(t, depth)}
		if rapid.IntRange(0, 3).Draw(t, "repeated") == 3 {
			schema[i].Type = bq.ArrayOf(schema[i].Type)
		}
	}
	return schema
}

func element(t *rapid.T, depth int) bq.Type {
	if depth > 0 && rapid.IntRange(0, 5).Draw(t, "nested") == 5 {
		return bq.StructOf(fields(t, depth-1)...)
	}
	kind := bq.Kind(rapid.IntRange(int(bq.KindBool), int(bq.KindGeography)).Draw(t, "kind"))
	if kind == bq.KindRange {
		return bq.RangeOf(bq.Type{Kind: rapid.SampledFrom([]bq.Kind{bq.KindDate, bq.KindDateTime, bq.KindTimestamp}).Draw(t, "bound")})
	}
	return bq.Type{Kind: kind}
}

// Row draws values that a result can hold: no array is NULL or has a NULL element.
func Row(t *rapid.T, schema bq.Schema) bq.Row {
	row := make(bq.Row, len(schema))
	for i, field := range schema {
		if field.Type.Kind == bq.KindArray || rapid.IntRange(0, 7).Draw(t, "null") < 7 {
			row[i] = value(t, field.Type)
		}
	}
	return row
}

const (
	firstDay, lastDay = -719162, 2932896 // 0001-01-01 and 9999-12-31
	microsPerDay      = 86_400_000_000
)

var (
	oddFloats = []float64{math.NaN(), math.Inf(1), math.Inf(-1), math.Copysign(0, -1), math.MaxFloat64, math.SmallestNonzeroFloat64, 1e15, 0.1}
	oddTexts  = []string{"null", "NULL", "~", "no", "007", " a ", "a, b", "a: b", "# a", "[", `\x41`, "'\"`", "a\r\n", "\u0085", "\u2028", "\ufeff"}
	documents = []string{`null`, `"null"`, `1.5`, `[]`, `{"a":[1,"é\n",null],"b":{}}`, `"it's \\ \""`}
	shapes    = []string{"POINT(1 2)", "LINESTRING(0 0, 1 1)", "GEOMETRYCOLLECTION EMPTY"}
)

func value(t *rapid.T, typ bq.Type) bq.Value {
	between := func(low, high int64) int64 { return rapid.Int64Range(low, high).Draw(t, "n") }
	switch typ.Kind {
	case bq.KindBool:
		return bq.Bool(rapid.Bool().Draw(t, "bool"))
	case bq.KindInt64:
		return bq.Int64(between(math.MinInt64, math.MaxInt64))
	case bq.KindFloat64:
		return bq.Float64(rapid.OneOf(rapid.Float64(), rapid.SampledFrom(oddFloats)).Draw(t, "float"))
	case bq.KindNumeric, bq.KindBigNumeric:
		return decimal(t, typ.Kind)
	case bq.KindString:
		return bq.String(rapid.OneOf(rapid.String(), rapid.SampledFrom(oddTexts)).Draw(t, "string"))
	case bq.KindBytes:
		return bq.Bytes(string(rapid.SliceOf(rapid.Byte()).Draw(t, "bytes")))
	case bq.KindDate:
		return bq.Date(between(firstDay, lastDay))
	case bq.KindTime:
		return bq.Time(between(0, microsPerDay-1))
	case bq.KindDateTime:
		return bq.DateTime(between(firstDay*microsPerDay, (lastDay+1)*microsPerDay-1))
	case bq.KindTimestamp:
		return bq.Timestamp(between(firstDay*microsPerDay, (lastDay+1)*microsPerDay-1))
	case bq.KindInterval:
		const months, days = 120_000, 3_660_000
		interval, _ := bq.Interval(bq.IntervalParts{ // each part is within its range
			Months: between(-months, months), Days: between(-days, days), Micros: between(-days*microsPerDay, days*microsPerDay),
		})
		return interval
	case bq.KindRange:
		return span(value(t, *typ.Elem), value(t, *typ.Elem))
	case bq.KindJSON:
		return bq.JSON(rapid.SampledFrom(documents).Draw(t, "json"))
	case bq.KindGeography:
		return bq.Geography(rapid.SampledFrom(shapes).Draw(t, "shape"))
	case bq.KindArray:
		elements := make([]bq.Value, between(0, 3))
		for i := range elements {
			elements[i] = value(t, *typ.Elem)
		}
		return bq.Array(elements...)
	}
	return bq.Struct(Row(t, typ.Fields)...)
}

func decimal(t *rapid.T, kind bq.Kind) bq.Value {
	largest := new(big.Int).Exp(big.NewInt(10), big.NewInt(38), nil)
	if kind == bq.KindBigNumeric {
		largest.Lsh(big.NewInt(1), 255)
	}
	unscaled := largest.Sub(largest, big.NewInt(1))
	unscaled.Rsh(unscaled, rapid.UintRange(0, uint(unscaled.BitLen())).Draw(t, "shift"))
	if rapid.Bool().Draw(t, "negative") {
		unscaled.Neg(unscaled)
	}
	v, _ := bq.Decimal(kind, unscaled) // within the range
	return v
}

// span is unbounded at one end where the two are not in order.
func span(start, end bq.Value) bq.Value {
	switch {
	case start.Int64() < end.Int64():
		return bq.Range(start, end)
	case start.Int64()%2 == 0:
		return bq.Range(start, bq.Null())
	}
	return bq.Range(bq.Null(), end)
}
