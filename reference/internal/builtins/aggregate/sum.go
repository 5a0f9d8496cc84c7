package aggregate

import (
	"math"
	"math/big"
	"math/bits"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/calendar"
	"github.com/bqconform/bqconform/reference/internal/decls"
)

var sums = []*decls.Function{
	decls.New("SUM",
		totalling[integerTotal]("INT64 -> INT64", false),
		totalling[floatTotal]("FLOAT64 -> FLOAT64", false),
		totalling[decimalTotal]("NUMERIC -> NUMERIC", false),
		totalling[decimalTotal]("BIGNUMERIC -> BIGNUMERIC", false),
		totalling[intervalTotal]("INTERVAL -> INTERVAL", false)).With(decls.AllowsDistinct),
	decls.New("AVG",
		totalling[integerTotal]("INT64 -> FLOAT64", true),
		totalling[floatTotal]("FLOAT64 -> FLOAT64", true),
		totalling[decimalTotal]("NUMERIC -> NUMERIC", true),
		totalling[decimalTotal]("BIGNUMERIC -> BIGNUMERIC", true),
		totalling[intervalTotal]("INTERVAL -> INTERVAL", true)).With(decls.AllowsDistinct),
}

// total is a running sum that is wider than its type, so that only the final result can overflow, whatever the order of the rows.
type total[T any] interface {
	*T
	add(v bq.Value)
	merge(other *T)
	sum() (bq.Value, error)
	mean(count int64) (bq.Value, error)
}

// totaller is SUM or AVG.
type totaller[T any, P total[T]] struct {
	total   T
	count   int64
	average bool
}

func totalling[T any, P total[T]](declaration string, average bool) decls.Signature {
	return copying(declaration, totaller[T, P]{average: average})
}

func (t *totaller[T, P]) Add(args []bq.Value) error {
	P(&t.total).add(args[0])
	t.count++
	return nil
}

func (t *totaller[T, P]) Result() (bq.Value, error) {
	switch {
	case t.count == 0:
		return bq.Null(), nil
	case t.average:
		return P(&t.total).mean(t.count)
	}
	return P(&t.total).sum()
}

func (t *totaller[T, P]) Merge(accumulator decls.Accumulator) {
	if other := sameAs(t, accumulator); other.count > 0 {
		P(&t.total).merge(&other.total)
		t.count += other.count
	}
}

func (t *totaller[T, P]) Reset() { *t = totaller[T, P]{average: t.average} }

// integerTotal is a signed integer of 128 bits.
type integerTotal struct {
	high int64
	low  uint64
}

func (t *integerTotal) add(v bq.Value) { t.addInt(v.Int64()) }

func (t *integerTotal) addInt(n int64) { t.merge(&integerTotal{high: n >> 63, low: uint64(n)}) }

func (t *integerTotal) merge(other *integerTotal) {
	low, carry := bits.Add64(t.low, other.low, 0)
	t.high, t.low = t.high+other.high+int64(carry), low
}

func (t *integerTotal) narrow() (n int64, fits bool) { return int64(t.low), t.high == int64(t.low)>>63 }

func (t *integerTotal) big() *big.Int {
	n := big.NewInt(t.high)
	return n.Lsh(n, 64).Add(n, new(big.Int).SetUint64(t.low))
}

func (t *integerTotal) sum() (bq.Value, error) {
	if n, fits := t.narrow(); fits {
		return bq.Int64(n), nil
	}
	return bq.Null(), bq.EvalError("Error in SUM aggregation: integer overflow")
}

func (t *integerTotal) mean(count int64) (bq.Value, error) {
	if n, fits := t.narrow(); fits {
		return bq.Float64(float64(n) / float64(count)), nil
	}
	mean, _ := new(big.Rat).SetFrac(t.big(), big.NewInt(count)).Float64()
	return bq.Float64(mean), nil
}

// floatTotal adds as plain floating point does. Huge values are added apart, scaled down so that they cannot overflow.
type floatTotal struct{ ordinary, huge float64 }

const hugeScale = 0x1p64

func (t *floatTotal) add(v bq.Value) {
	if f := v.Float64(); math.Abs(f) < math.MaxFloat64/hugeScale {
		t.ordinary += f
	} else {
		t.huge += f / hugeScale
	}
}

func (t *floatTotal) merge(other *floatTotal) {
	t.ordinary += other.ordinary
	t.huge += other.huge
}

func (t *floatTotal) sum() (bq.Value, error) { return t.mean(1) }

func (t *floatTotal) mean(count int64) (bq.Value, error) {
	sum := t.huge*hugeScale + t.ordinary
	if math.IsInf(sum, 0) && !math.IsInf(t.huge, 0) {
		return bq.Null(), bq.EvalError("Error in SUM aggregation: double overflow")
	}
	return bq.Float64(sum / float64(count)), nil
}

type decimalTotal struct {
	kind     bq.Kind
	unscaled big.Int
}

func (t *decimalTotal) add(v bq.Value) {
	t.kind = v.Kind()
	t.unscaled.Add(&t.unscaled, v.Unscaled())
}

func (t *decimalTotal) merge(other *decimalTotal) {
	t.kind = other.kind
	t.unscaled.Add(&t.unscaled, &other.unscaled)
}

func (t *decimalTotal) sum() (bq.Value, error) { return t.mean(1) }

func (t *decimalTotal) mean(count int64) (bq.Value, error) {
	return nearestDecimal(t.kind, &t.unscaled, big.NewInt(count))
}

// nearestDecimal returns the decimal whose unscaled value is a quotient, with halves rounded away from zero.
func nearestDecimal(kind bq.Kind, dividend, positiveDivisor *big.Int) (bq.Value, error) {
	quotient, rest := new(big.Int).QuoRem(dividend, positiveDivisor, new(big.Int))
	if rest.Lsh(rest, 1).CmpAbs(positiveDivisor) >= 0 {
		quotient.Add(quotient, big.NewInt(int64(dividend.Sign())))
	}
	v, fits := bq.Decimal(kind, quotient)
	switch {
	case fits:
		return v, nil
	case kind == bq.KindNumeric:
		return bq.Null(), bq.EvalError("numeric overflow: SUM")
	}
	return bq.Null(), bq.EvalError("BIGNUMERIC overflow: SUM")
}

type intervalTotal struct {
	months, days int64
	micros       integerTotal
}

func (t *intervalTotal) add(v bq.Value) {
	parts := v.Interval()
	t.months += parts.Months
	t.days += parts.Days
	t.micros.addInt(parts.Micros)
}

func (t *intervalTotal) merge(other *intervalTotal) {
	t.months += other.months
	t.days += other.days
	t.micros.merge(&other.micros)
}

func (t *intervalTotal) sum() (bq.Value, error) { return t.mean(1) }

// mean carries what is left of each part down to the next, as dividing an interval does.
func (t *intervalTotal) mean(count int64) (bq.Value, error) {
	const daysPerMonth = 30
	days := t.days + t.months%count*daysPerMonth
	micros := big.NewInt(days % count)
	micros.Mul(micros, big.NewInt(calendar.MicrosPerDay)).Add(micros, t.micros.big()).Quo(micros, big.NewInt(count))
	if !micros.IsInt64() {
		return bq.Null(), bq.EvalError("Interval overflow during Sum operation")
	}
	return bq.Interval(bq.IntervalParts{Months: t.months / count, Days: days / count, Micros: micros.Int64()})
}
