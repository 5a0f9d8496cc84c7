package reference_test

import (
	"testing"
	"testing/synctest"

	. "github.com/onsi/gomega"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference"
)

// Time passes in the bubble only while the script rests, so a loop that spun would reach its bound on turns.
func TestLoopThatWaitsForTheClockRests(t *testing.T) {
	const head = "DECLARE turns INT64 DEFAULT 0; DECLARE due TIMESTAMP DEFAULT TIMESTAMP_ADD(CURRENT_TIMESTAMP(), INTERVAL 50 MILLISECOND);"
	for _, loop := range []string{
		"WHILE CURRENT_TIMESTAMP() < due AND turns < 1000 DO SET turns = turns + 1; END WHILE",
		"REPEAT SET turns = turns + 1; UNTIL current_timestamp() >= due OR turns = 1000 END REPEAT",
	} {
		synctest.Test(t, func(t *testing.T) {
			g := NewWithT(t)
			result, err := reference.New(reference.Config{}).Run(t.Context(), bq.Job{SQL: head + loop + "; SELECT turns"})
			g.Expect(err).NotTo(HaveOccurred())
			g.Expect(result.Rows[0][0].Int64()).To(BeNumerically("~", 50, 2), loop)
		})
	}
}
