package generate

import (
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/bqconform/bqconform/bq"
)

func TestGenerate(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "generate")
}

var _ = DescribeTable("The cast of a float column is rewritten with a literal",
	func(cast string, to bq.Type, rewritten bool) {
		operand := &node{t: bq.TypeFloat64, column: &column{name: "a", t: bq.TypeFloat64, values: []bq.Value{bq.Float64(0.1)}}}
		item := &node{t: to, label: cast + " AS " + to.String(), format: cast + "(%s AS " + to.String() + ")", operands: []*node{operand}}
		q := &Query{tables: []*table{{rows: []int{0}}}, items: []*node{item}}
		if rewritten {
			Expect(q.Rewrites()).To(Equal([][2]string{{q.SQL(), "SELECT " + cast + "(0.1 AS " + to.String() + ")"}}))
		} else {
			Expect(q.Rewrites()).To(BeEmpty())
		}
	},
	Entry("where that gives the same value", "CAST", bq.TypeInt64, true),
	Entry("but not to BIGNUMERIC", "CAST", bq.TypeBigNumeric, false),
	Entry("nor to NUMERIC", "SAFE_CAST", bq.TypeNumeric, false),
)
