// Package aggregate declares the general, statistical and approximate aggregate functions, and the percentiles.
//
// An accumulator sees only the rows that are left once DISTINCT, ORDER BY and the other modifiers have been applied.
// Those that can merge let a sliding window run in linear time.
package aggregate

import (
	"slices"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/decls"
	"github.com/bqconform/bqconform/reference/internal/order"
	"github.com/bqconform/bqconform/reference/internal/typing"
)

// Functions are the package's declarations.
var Functions = slices.Concat(general, sums, collecting, statistical, approximate, percentiles)

var general = []*decls.Function{
	decls.New("COUNT", simple[count]("-> INT64"), simple[count]("ANY -> INT64")).With(decls.AllowsDistinct),
	decls.New("COUNTIF", simple[countIf]("BOOL -> INT64")).With(decls.AllowsDistinct),
	decls.New("ANY_VALUE", reducing("T -> T", func(first, _ bq.Value) bq.Value { return first })).
		With(decls.AllowsDistinct | decls.AllowsHaving),
	decls.New("MAX", decls.Aggregate("T -> T", bindExtreme(greatest))).With(decls.AllowsDistinct),
	decls.New("MIN", decls.Aggregate("T -> T", bindExtreme(least))).With(decls.AllowsDistinct),
	decls.New("MAX_BY", decls.Aggregate("T, ANY -> T", bindExtremeBy(greatest)).WithNulls()).With(decls.ForbidsOver),
	decls.New("MIN_BY", decls.Aggregate("T, ANY -> T", bindExtremeBy(least)).WithNulls()).With(decls.ForbidsOver),
	logical("LOGICAL_AND", func(a, b bool) bool { return a && b }),
	logical("LOGICAL_OR", func(a, b bool) bool { return a || b }),
	bitwise("BIT_AND", func(a, b int64) int64 { return a & b }),
	bitwise("BIT_OR", func(a, b int64) int64 { return a | b }),
	bitwise("BIT_XOR", func(a, b int64) int64 { return a ^ b }),
}

// starter makes the accumulator of a new group.
type starter = func() decls.Accumulator

type binder = func(*decls.Call) (starter, error)

// simple declares a signature whose accumulator starts as the zero A.
func simple[A any, P interface {
	*A
	decls.Accumulator
}](declaration string) decls.Signature {
	return copying[A, P](declaration, *new(A))
}

// copying declares a signature whose accumulators start as copies of one. They are allocated many at a time.
func copying[A any, P interface {
	*A
	decls.Accumulator
}](declaration string, initial A) decls.Signature {
	const mostAtOnce = 256
	return decls.Aggregate(declaration, func(*decls.Call) (starter, error) {
		var made []A
		return func() decls.Accumulator {
			if len(made) == cap(made) {
				made = make([]A, 0, min(len(made)+1+len(made)/2, mostAtOnce))
			}
			made = append(made, initial)
			return P(&made[len(made)-1])
		}, nil
	})
}

func starting(declaration string, start starter) decls.Signature {
	return decls.Aggregate(declaration, func(*decls.Call) (starter, error) { return start, nil })
}

// sameAs recovers the type of the accumulator that Merge is given, which is always the receiver's.
func sameAs[A decls.Accumulator](_ A, other decls.Accumulator) A {
	return other.(A) //nolint:forcetypeassert // decls.Merger promises it
}

// refuse rejects a call. The analyzer adds its position.
func refuse(format string, args ...any) error {
	return bq.AnalysisError(bq.Position{}, format, args...)
}

// setting returns an argument that must be a literal or a query parameter, and not NULL.
func setting(call *decls.Call, position int) (bq.Value, error) {
	switch arg := call.Args[position]; {
	case !arg.Known:
		return bq.Null(), refuse("Argument %d to %s must be a literal or query parameter", position+1, call.Name)
	case arg.Value.IsNull():
		return bq.Null(), refuse("Argument %d to %s must be non-NULL", position+1, call.Name)
	default:
		return arg.Value, nil
	}
}

type count struct{ rows int64 }

func (c *count) Add([]bq.Value) error {
	c.rows++
	return nil
}

func (c *count) Result() (bq.Value, error)     { return bq.Int64(c.rows), nil }
func (c *count) Merge(other decls.Accumulator) { c.rows += sameAs(c, other).rows }
func (c *count) Reset()                        { c.rows = 0 }

type countIf struct{ count }

func (c *countIf) Add(args []bq.Value) error {
	if args[0].Bool() {
		c.rows++
	}
	return nil
}

func (c *countIf) Merge(other decls.Accumulator) { c.rows += sameAs(c, other).rows }

// reduction combines values two at a time, in order. It is NULL until it has one.
type reduction struct {
	value   bq.Value
	combine func(a, b bq.Value) bq.Value
}

func reducing(declaration string, combine func(a, b bq.Value) bq.Value) decls.Signature {
	return starting(declaration, func() decls.Accumulator { return &reduction{combine: combine} })
}

func (r *reduction) take(v bq.Value) {
	if r.value.IsNull() {
		r.value = v
	} else if !v.IsNull() {
		r.value = r.combine(r.value, v)
	}
}

func (r *reduction) Add(args []bq.Value) error {
	r.take(args[0])
	return nil
}

func (r *reduction) Result() (bq.Value, error)     { return r.value, nil }
func (r *reduction) Merge(other decls.Accumulator) { r.take(sameAs(r, other).value) }
func (r *reduction) Reset()                        { r.value = bq.Null() }

func logical(name string, combine func(a, b bool) bool) *decls.Function {
	return decls.New(name, reducing("BOOL -> BOOL", func(a, b bq.Value) bq.Value {
		return bq.Bool(combine(a.Bool(), b.Bool()))
	})).With(decls.AllowsDistinct)
}

func bitwise(name string, combine func(a, b int64) int64) *decls.Function {
	return decls.New(name, reducing("INT64 -> INT64", func(a, b bq.Value) bq.Value {
		return bq.Int64(combine(a.Int64(), b.Int64()))
	})).With(decls.AllowsDistinct | decls.ForbidsOver)
}

// extreme is the sign of a comparison that favours its first operand.
type extreme int

const (
	least    extreme = -1
	greatest extreme = 1
)

// beats returns a test of whether a value displaces the extreme so far. NaN is the extreme at both ends.
func (e extreme) beats(name string, t bq.Type) (func(challenger, holder bq.Value) bool, error) {
	if !typing.Orderable(t) {
		return nil, refuse("%s is not defined for arguments of type %s", name, t)
	}
	compare := order.Comparer(t)
	return func(challenger, holder bq.Value) bool {
		return !order.IsNaN(holder) && (order.IsNaN(challenger) || compare(challenger, holder)*int(e) > 0)
	}, nil
}

func bindExtreme(e extreme) binder {
	return func(call *decls.Call) (starter, error) {
		beats, err := e.beats(call.Name, call.Args[0].Type)
		pick := func(holder, challenger bq.Value) bq.Value {
			if beats(challenger, holder) {
				return challenger
			}
			return holder
		}
		return func() decls.Accumulator { return &reduction{combine: pick} }, err
	}
}

// extremeBy is MAX_BY and MIN_BY: the first value that is not NULL among the rows at the key's extreme.
type extremeBy struct {
	value, key bq.Value
	beats      func(challenger, holder bq.Value) bool
}

func bindExtremeBy(e extreme) binder {
	return func(call *decls.Call) (starter, error) {
		beats, err := e.beats(call.Name, call.Args[1].Type)
		return func() decls.Accumulator { return &extremeBy{beats: beats} }, err
	}
}

func (e *extremeBy) Add(args []bq.Value) error {
	value, key := args[0], args[1]
	if !key.IsNull() && (e.key.IsNull() || e.beats(key, e.key) || e.value.IsNull() && !e.beats(e.key, key)) {
		e.value, e.key = value, key
	}
	return nil
}

func (e *extremeBy) Result() (bq.Value, error) { return e.value, nil }
