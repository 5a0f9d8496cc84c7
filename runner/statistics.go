package runner

import (
	"strings"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/cases"
)

// fact is one statistic as text, which is empty when it is not known.
type fact struct{ name, text string }

// factsOf returns the same names in the same order for any statistics.
func factsOf(s *cases.Statistics) []fact {
	if s == nil {
		return nil
	}
	destination := ""
	if s.TemporaryDestination != nil {
		destination = "permanent"
		if *s.TemporaryDestination {
			destination = "temporary"
		}
	}
	return []fact{
		{"statement_type", s.StatementType},
		{"ddl_operation", s.DDLOperation},
		{"bytes_processed", pointerText(s.BytesProcessed)},
		{"bytes_billed", pointerText(s.BytesBilled)},
		{cacheHitFact, pointerText(s.CacheHit)},
		{"affected_rows", pointerText(s.AffectedRows)},
		{"inserted_rows", pointerText(s.InsertedRows)},
		{"updated_rows", pointerText(s.UpdatedRows)},
		{"deleted_rows", pointerText(s.DeletedRows)},
		{"output_rows", pointerText(s.OutputRows)},
		{"priority", string(s.Priority)},
		{"location", s.Location},
		{"labels", labelsText(s.Labels)},
		{"kms_key", pointerText(s.EchoesKMSKey)},
		{"destination", destination},
	}
}

const cacheHitFact = "cache_hit"

func diffStatistics(want *cases.Statistics, got bq.Statistics) []Difference {
	if want == nil {
		return nil
	}
	reported := cases.Statistics{Statistics: got, EchoesKMSKey: new(got.KMSKey != "")}
	if got.Destination.Table != "" {
		reported.TemporaryDestination = new(strings.HasPrefix(got.Destination.Dataset, "_"))
	}
	// Every client takes a reply that does not mention the cache for a miss.
	if got.CacheHit == nil {
		reported.CacheHit = new(false)
	}
	// BigQuery leaves out those of a DML statement's three counts that are zero.
	if got.AffectedRows != nil {
		var counted int64
		counts := []**int64{&reported.InsertedRows, &reported.UpdatedRows, &reported.DeletedRows}
		for _, count := range counts {
			if *count != nil {
				counted += **count
			}
		}
		for _, count := range counts {
			if *count == nil && counted == *got.AffectedRows {
				*count = new(int64(0))
			}
		}
	}
	// The suite's adapters may label jobs too, so only the case's labels are looked at.
	reported.Labels = map[string]string{}
	for key := range want.Labels {
		if value, ok := got.Labels[key]; ok {
			reported.Labels[key] = value
		}
	}
	var diff []Difference
	actual := factsOf(&reported)
	for i, expected := range factsOf(want) {
		if expected.text != "" && expected.text != actual[i].text {
			diff = append(diff, Difference{Kind: StatisticDiffers, Path: expected.name, Expected: expected.text, Actual: shorten(actual[i].text)})
		}
	}
	return diff
}
