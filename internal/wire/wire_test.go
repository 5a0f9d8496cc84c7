package wire_test

import (
	"encoding/json"
	"testing"

	. "github.com/onsi/gomega"
	api "google.golang.org/api/bigquery/v2"
	"pgregory.net/rapid"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/internal/valuetest"
	"github.com/bqconform/bqconform/internal/wire"
)

// sent returns a message as its receiver reads it.
func sent[M any](g Gomega, message *M) *M {
	text, err := json.Marshal(message)
	g.Expect(err).NotTo(HaveOccurred())
	received := new(M)
	g.Expect(wire.Unmarshal(text, received)).To(Succeed())
	return received
}

func TestRowsSurviveTheWire(t *testing.T) {
	valuetest.Check(t, func(t *rapid.T) {
		g, schema := NewWithT(t), valuetest.Schema(t)
		rows := []bq.Row{valuetest.Row(t, schema)}
		format := rapid.SampledFrom([]wire.TimestampFormat{wire.Int64Micros, wire.FloatSeconds, wire.ISO8601}).Draw(t, "format")
		page := sent(g, &api.GetQueryResultsResponse{Schema: wire.EncodeSchema(schema), Rows: wire.EncodeRows(schema, rows, format)})
		decoded, err := wire.DecodeSchema(page.Schema)
		g.Expect(decoded.String(), err).To(Equal(schema.String()))
		g.Expect(wire.DecodeRows(decoded, page.Rows, format)).To(BeComparableTo(rows))
	})
}

func TestParametersSurviveTheWire(t *testing.T) {
	valuetest.Check(t, func(t *rapid.T) {
		g, schema := NewWithT(t), valuetest.Schema(t)
		job := bq.Job{Project: "p", SQL: "SELECT 1"}
		for i, value := range valuetest.Row(t, schema) {
			job.Params = append(job.Params, bq.Param{Name: schema[i].Name, Type: schema[i].Type, Value: value})
		}
		encoded, err := wire.EncodeJob(job)
		g.Expect(err).NotTo(HaveOccurred())
		g.Expect(wire.DecodeJob("p", sent(g, encoded))).To(HaveField("Params", BeComparableTo(job.Params)))
	})
}

func jsonValue(t *rapid.T, depth int) any {
	inner := rapid.Custom(func(t *rapid.T) any { return jsonValue(t, depth-1) })
	kinds := []*rapid.Generator[any]{rapid.SampledFrom([]any{nil, true, false, json.Number("-1.50e+3"), `\"`}), rapid.String().AsAny()}
	if depth > 0 {
		kinds = append(kinds, rapid.SliceOfN(inner, 0, 3).AsAny(), rapid.MapOfN(rapid.String(), inner, 0, 3).AsAny())
	}
	return rapid.OneOf(kinds...).Draw(t, "value")
}

func TestUnmarshalReadsAnyJSONAndNoPartOfIt(t *testing.T) {
	valuetest.Check(t, func(t *rapid.T) {
		g, value := NewWithT(t), jsonValue(t, 3)
		text, err := json.MarshalIndent(map[string]any{"unknown": value, "v": []any{value}}, "", "\r\t ")
		g.Expect(err).NotTo(HaveOccurred())
		var cell api.TableCell
		g.Expect(wire.Unmarshal(text, &cell)).To(Succeed())
		g.Expect(cell.V).To(BeComparableTo([]any{value}))
		g.Expect(wire.Unmarshal(text[:rapid.IntRange(0, len(text)-1).Draw(t, "cut")], &cell)).To(MatchError(HavePrefix("the text is not")))
	})
}
