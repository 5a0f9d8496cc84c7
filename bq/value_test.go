package bq_test

import (
	"math"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/bqconform/bqconform/bq"
)

// A value's kind shares a word with its content, so no content may pass for another kind.
func TestValuesKeepTheirKinds(t *testing.T) {
	g := NewWithT(t)
	check := func(v bq.Value, kind bq.Kind) {
		t.Helper()
		g.Expect(v.Kind()).To(Equal(kind))
		g.Expect(v.IsNull()).To(Equal(kind == bq.KindNull))
	}
	check(bq.Value{}, bq.KindNull)

	numbers := map[bq.Kind]func(int64) bq.Value{
		bq.KindInt64: bq.Int64, bq.KindDate: bq.Date, bq.KindTime: bq.Time, bq.KindDateTime: bq.DateTime, bq.KindTimestamp: bq.Timestamp,
		bq.KindFloat64: func(bits int64) bq.Value { return bq.Float64(math.Float64frombits(uint64(bits))) },
	}
	for kind, build := range numbers {
		for _, n := range []int64{0, 1, -1, math.MinInt64, math.MaxInt64, int64(bq.KindString)<<56 | 5, int64(bq.KindArray)<<56 | 5} {
			v := build(n)
			check(v, kind)
			g.Expect(v.Int64()).To(Equal(n))
			g.Expect(v.Bool()).To(BeFalse())
			g.Expect(v.Text()).To(BeEmpty())
			g.Expect(v.Elements()).To(BeNil())
		}
	}
	for _, b := range []bool{false, true} {
		check(bq.Bool(b), bq.KindBool)
		g.Expect(bq.Bool(b).Bool()).To(Equal(b))
	}

	texts := map[bq.Kind]func(string) bq.Value{bq.KindString: bq.String, bq.KindBytes: bq.Bytes, bq.KindJSON: bq.JSON, bq.KindGeography: bq.Geography}
	for kind, build := range texts {
		for _, text := range []string{"", "abc"[3:], "\x00", "abc"} {
			check(build(text), kind)
			g.Expect(build(text).Text()).To(Equal(text))
		}
	}
	for kind, build := range map[bq.Kind]func(...bq.Value) bq.Value{bq.KindArray: bq.Array, bq.KindStruct: bq.Struct} {
		for _, elements := range [][]bq.Value{nil, {}, {bq.Null(), bq.Int64(7)}} {
			check(build(elements...), kind)
			g.Expect(build(elements...).Elements()).To(Equal(elements))
		}
	}
}
