// Package window declares the numbering and navigation functions, which can only be called with OVER.
package window

import (
	"slices"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/function"
)

// Functions are the package's declarations.
var Functions = slices.Concat(numbering, navigation)

// ranked are the traits of a function of a row's place in the whole ordered partition.
const ranked = function.NeedsOrder | function.ForbidsFrame

var numbering = []*function.Function{
	function.New("ROW_NUMBER", eachRow("-> INT64", rowNumber)).With(function.ForbidsFrame),
	function.New("RANK", eachRow("-> INT64", rank)).With(ranked),
	function.New("DENSE_RANK", whole("-> INT64", denseRank)).With(ranked),
	function.New("PERCENT_RANK", eachRow("-> FLOAT64", percentRank)).With(ranked),
	function.New("CUME_DIST", eachRow("-> FLOAT64", cumulativeDistribution)).With(ranked),
	function.New("NTILE", whole("const INT64 -> INT64", ntile)).With(ranked),
}

func whole(declaration string, body function.WindowBody) function.Signature {
	return function.Window(declaration, func(*function.Call) (function.WindowBody, error) { return body, nil })
}

func eachRow(declaration string, value func(rows function.Partition, row int) bq.Value) function.Signature {
	return whole(declaration, func(rows function.Partition, out []bq.Value) error {
		for row := range out {
			out[row] = value(rows, row)
		}
		return nil
	})
}

func rowNumber(_ function.Partition, row int) bq.Value { return bq.Int64(int64(row + 1)) }

func rank(rows function.Partition, row int) bq.Value {
	start, _ := rows.Peers(row)
	return bq.Int64(int64(start + 1))
}

func denseRank(rows function.Partition, out []bq.Value) error {
	var rank int64
	for row := range out {
		if start, _ := rows.Peers(row); start == row {
			rank++
		}
		out[row] = bq.Int64(rank)
	}
	return nil
}

func percentRank(rows function.Partition, row int) bq.Value {
	start, _ := rows.Peers(row)
	return bq.Float64(float64(start) / float64(max(rows.Len()-1, 1)))
}

func cumulativeDistribution(rows function.Partition, row int) bq.Value {
	_, end := rows.Peers(row)
	return bq.Float64(float64(end) / float64(rows.Len()))
}

// ntile gives the rows that are left over to the first buckets, one each.
func ntile(rows function.Partition, out []bq.Value) error {
	const subject = "The N value (number of buckets) for the NTILE function"
	buckets, err := positive(rows.Args(0)[0], subject)
	if err != nil {
		return err
	}
	size, larger := rows.Len()/buckets, rows.Len()%buckets
	for row := range out {
		bucket := row / (size + 1)
		if bucket >= larger {
			bucket = (row - larger) / size
		}
		out[row] = bq.Int64(int64(bucket + 1))
	}
	return nil
}

func positive(n bq.Value, subject string) (int, error) {
	switch {
	case n.IsNull():
		return 0, bq.EvalError("%s must not be NULL", subject)
	case n.Int64() <= 0:
		return 0, bq.EvalError("%s must be positive", subject)
	}
	return int(n.Int64()), nil
}
