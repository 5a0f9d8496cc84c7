package mathfn

import (
	"slices"
	"strings"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/function"
)

func declare(name string, signatures ...[]function.Signature) *function.Function {
	return function.New(name, slices.Concat(signatures...)...)
}

func operator(symbol string, signatures ...function.Signature) *function.Function {
	return function.New(symbol, signatures...).With(function.Operator)
}

// uniform returns, for each kind, the signature whose parameters and result are all of that kind.
func uniform(arity int, body function.Body, kinds ...bq.Kind) []function.Signature {
	signatures := make([]function.Signature, len(kinds))
	for i, kind := range kinds {
		params := slices.Repeat([]string{kind.String()}, arity)
		signatures[i] = function.Scalar(strings.Join(params, ", ")+" -> "+kind.String(), body)
	}
	return signatures
}

func integers(arity int, body function.Body) []function.Signature {
	return uniform(arity, body, bq.KindInt64)
}

func floats(arity int, body function.Body) []function.Signature {
	return uniform(arity, body, bq.KindFloat64)
}

func decimals(arity int, body function.Body) []function.Signature {
	return uniform(arity, body, bq.KindNumeric, bq.KindBigNumeric)
}
