package convert

import (
	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/function"
)

// FormatCast returns the body of CAST with a FORMAT clause, or false if those types take none.
// Its arguments are the value, the format and optionally a time zone, none of them NULL.
func FormatCast(_, _ bq.Type, _ *function.Env) (function.Body, bool) {
	return func([]bq.Value) (bq.Value, error) { return bq.Value{}, bq.NotImplemented("CAST with FORMAT") }, true
}
