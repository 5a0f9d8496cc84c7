package functions

import (
	"math"
	"math/rand/v2"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/function"
)

var mathematics = []*function.Function{
	function.New("ABS", integer(func(a int64) int64 { return max(a, -a) }), float(math.Abs)),
	function.New("ACOS", float(math.Acos)),
	function.New("ACOSH", float(math.Acosh)),
	function.New("ASIN", float(math.Asin)),
	function.New("ASINH", float(math.Asinh)),
	function.New("ATAN", float(math.Atan)),
	function.New("ATAN2", floats(math.Atan2)),
	function.New("ATANH", float(math.Atanh)),
	function.New("CEIL", float(math.Ceil)),
	function.New("COS", float(math.Cos)),
	function.New("COSH", float(math.Cosh)),
	function.New("DEGREES", float(func(radians float64) float64 { return radians * 180 / math.Pi })),
	function.New("EXP", float(math.Exp)),
	function.New("FLOOR", float(math.Floor)),
	function.New("LN", logarithm(math.Log)),
	function.New("LOG", logarithm(math.Log)),
	function.New("LOG2", logarithm(math.Log2)),
	function.New("LOG10", logarithm(math.Log10)),
	scalar("PI", "-> FLOAT64", func([]bq.Value) bq.Value { return bq.Float64(math.Pi) }),
	function.New("POW", floats(math.Pow)),
	function.New("RADIANS", float(func(degrees float64) float64 { return degrees * math.Pi / 180 })),
	function.New("RAND", function.Bound("const INT64? -> FLOAT64", bindRand)).With(function.Volatile),
	same("ROUND", "FLOAT64, INT64? -> FLOAT64"),
	function.New("SIN", float(math.Sin)),
	function.New("SINH", float(math.Sinh)),
	function.New("SQRT", float(math.Sqrt)),
	function.New("TAN", float(math.Tan)),
	function.New("TANH", float(math.Tanh)),
	same("IS_INF", "FLOAT64 -> BOOL"),
	same("IS_NAN", "FLOAT64 -> BOOL"),
}

func logarithm(log func(float64) float64) function.Signature {
	return float(func(x float64) float64 {
		if x == 0 {
			return math.NaN()
		}
		return log(x)
	})
}

// bindRand gives each call that has a seed a sequence of its own.
func bindRand(call *function.Call) (function.Body, error) {
	source := call.Env.Rand
	if len(call.Args) > 0 {
		source = rand.New(rand.NewPCG(uint64(call.Args[0].Value.Int64()), 0))
	}
	return func([]bq.Value) (bq.Value, error) { return bq.Float64(source.Float64()), nil }, nil
}
