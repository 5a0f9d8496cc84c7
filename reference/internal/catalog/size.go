package catalog

import (
	"strings"

	"github.com/bqconform/bqconform/bq"
)

// Size returns a value's logical bytes, by which BigQuery bills.
func Size(v bq.Value) int64 {
	switch v.Kind() {
	case bq.KindNull:
		return 0
	case bq.KindBool:
		return 1
	case bq.KindNumeric, bq.KindInterval, bq.KindRange:
		return 16
	case bq.KindBigNumeric:
		return 32
	case bq.KindString, bq.KindBytes:
		return 2 + int64(len(v.Text()))
	case bq.KindJSON:
		return int64(len(v.Text()))
	case bq.KindGeography:
		return 16 + 24*vertices(v.Text())
	case bq.KindArray, bq.KindStruct:
		return SizeOfAll(v.Elements())
	default:
		return 8
	}
}

// SizeOfAll returns the logical bytes of several values.
func SizeOfAll(values []bq.Value) (size int64) {
	for _, v := range values {
		size += Size(v)
	}
	return size
}

func vertices(wkt string) (n int64) {
	for part := range strings.SplitSeq(wkt, ",") {
		if strings.ContainsAny(part, "0123456789") {
			n++
		}
	}
	return n
}
