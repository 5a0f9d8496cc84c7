package reference_test

import (
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"pgregory.net/rapid"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/internal/valuetest"
	"github.com/bqconform/bqconform/reference"
)

// Fixtures and examples reach every engine as literals, so a literal that changed its value would be a false verdict.
func TestValuesSurviveAsLiterals(t *testing.T) {
	engine := reference.New(reference.Config{})
	valuetest.Check(t, func(t *rapid.T) {
		g, schema := NewWithT(t), valuetest.Schema(t)
		row := valuetest.Row(t, schema)
		columns := make([]string, len(schema))
		for i, column := range schema {
			columns[i] = bq.Literal(column.Type, row[i]) + " AS " + column.Name
		}
		sql := "SELECT " + strings.Join(columns, ", ")
		result, err := engine.Run(t.Context(), bq.Job{SQL: sql})
		g.Expect(err).NotTo(HaveOccurred(), sql)
		g.Expect(result.Schema.String()).To(Equal(schema.String()), sql)
		g.Expect(result.Rows).To(BeComparableTo([]bq.Row{row}), sql)
	})
}

// The documentation is silent here, so this is the reference's reading and not a case.
func TestDecimalLiteralsThatWouldRoundAreRefused(t *testing.T) {
	engine := reference.New(reference.Config{})
	for _, literal := range []string{"NUMERIC '-0.0000000025'", "BIGNUMERIC '5e-39'"} {
		NewWithT(t).Expect(engine.Run(t.Context(), bq.Job{SQL: "SELECT " + literal})).Error().To(MatchError(ContainSubstring("NUMERIC literal")))
	}
}
