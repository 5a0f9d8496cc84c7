package eval

import (
	"encoding/binary"
	"reflect"
	"slices"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/decls"
	"github.com/bqconform/bqconform/reference/internal/order"
	"github.com/bqconform/bqconform/reference/internal/plan"
)

// membership is IN, over a list, an array or a subquery.
//
// It tries the members in turn. When that has taken long, it remembers the inputs on which the members depend,
// and if the same inputs come again it makes a set of them.
type membership struct {
	account
	t      bq.Type
	equal  func(a, b bq.Value) bq.Value
	inputs []bq.Value
	// members calls take with each member for the current inputs.
	members func(take func(bq.Value) error) error

	known    map[string]*knownInputs
	latest   *knownInputs // which most likely come next
	retained int64        // the size of their values
	key      []byte

	sought, result bq.Value
	tried          int
	compare        func(bq.Value) error // compareWith, bound once
	found          stop
}

type knownInputs struct {
	values []bq.Value // kept so that no other array can come to have the address of one of them
	set    *valueSet  // nil until they come again
}

func (c *compiler) newMembership(t bq.Type, inputs int) *membership {
	m := &membership{account: account{meter: c.meter}, t: t, equal: order.Equaler(t), inputs: make([]bq.Value, inputs)}
	m.compare = m.compareWith
	return m
}

// of makes the operand that computes the needle and the inputs, and then the answer.
func (m *membership) of(needle operand, inputs []operand) computation {
	return func() (bq.Value, error) {
		sought, err := needle.get()
		if err == nil {
			err = fill(m.inputs, inputs)
		}
		if err != nil {
			return bq.Null(), err
		}
		return m.contains(sought)
	}
}

func (m *membership) contains(sought bq.Value) (bq.Value, error) {
	if len(m.known) > 0 && (m.latest == nil || !slices.EqualFunc(m.inputs, m.latest.values, isSameArray)) {
		m.latest = m.known[string(m.encodeInputs())]
	}
	if m.latest != nil {
		return m.inSet(m.latest, sought)
	}
	result, err := m.scan(sought)
	if m.tried > fewRows {
		m.remember()
	}
	return result, err
}

func isSameArray(a, b bq.Value) bool {
	x, y := a.Elements(), b.Elements()
	return len(x) > 0 && len(x) == len(y) && &x[0] == &y[0]
}

func (m *membership) scan(sought bq.Value) (bq.Value, error) {
	m.sought, m.result, m.tried = sought, bq.Bool(false), 0
	err := m.found.ignore(m.members(m.compare))
	return m.result, err
}

func (m *membership) compareWith(member bq.Value) error {
	m.tried++
	switch same := m.equal(m.sought, member); {
	case same.Bool():
		m.result = same
		return &m.found
	case same.IsNull():
		m.result = same
	}
	return nil
}

func (m *membership) inSet(known *knownInputs, sought bq.Value) (bq.Value, error) {
	if known.set == nil {
		set := newValueSet(m.t, &m.account)
		if err := m.members(set.add); err != nil {
			return bq.Null(), err
		}
		set.complete()
		known.set = set
	}
	return known.set.contains(sought)
}

// remember forgets all else once that takes a fair share of the budget. Inputs may well never come again.
func (m *membership) remember() {
	const share = 8
	if m.known == nil || m.held+m.retained > m.meter.env.Memory.Limit/share {
		m.release()
		m.known, m.retained = map[string]*knownInputs{}, 0
	}
	m.known[string(m.encodeInputs())] = &knownInputs{values: slices.Clone(m.inputs)}
	m.retained += 2*entrySize + decls.SizeOf(m.inputs...)
}

// encodeInputs tells arrays and structs apart by their addresses, since to read a long one is the work to be spared.
func (m *membership) encodeInputs() []byte {
	m.key = m.key[:0]
	for _, v := range m.inputs {
		switch v.Kind() {
		case bq.KindArray, bq.KindStruct:
			m.key = append(m.key, byte(v.Kind()))
			m.key = binary.AppendUvarint(m.key, uint64(len(v.Elements())))
			if len(v.Elements()) > 0 {
				m.key = binary.AppendUvarint(m.key, uint64(reflect.ValueOf(&v.Elements()[0]).Pointer()))
			}
		case bq.KindFloat64, bq.KindInterval: // two that are equal can still differ, as 0.0 and -0.0 do
			m.key = order.AppendKey(m.key, bq.String(v.String()))
			m.key = binary.AppendVarint(m.key, v.Int64())
		default:
			m.key = order.AppendKey(m.key, v)
		}
	}
	return m.key
}

// inArray is IN UNNEST.
func (c *compiler) inArray(needle, array operand, t bq.Type) operand {
	m := c.newMembership(t, 1)
	m.members = func(take func(bq.Value) error) error {
		for _, element := range m.inputs[0].Elements() {
			if err := c.tick(); err != nil {
				return err
			}
			if err := take(element); err != nil {
				return err
			}
		}
		return nil
	}
	return derive(m.of(needle, []operand{array}), needle, array)
}

// inList is IN with a long list, whose constants become an array.
func (c *compiler) inList(e *plan.Call) operand {
	var constants []bq.Value
	rest := *e
	rest.Args = []plan.Expr{e.Args[0]}
	for _, member := range e.Args[1:] {
		if constant, ok := member.(*plan.Constant); ok {
			constants = append(constants, constant.Value)
		} else {
			rest.Args = append(rest.Args, member)
		}
	}
	// The needle is computed once, for both parts.
	operands, args := c.exprs(rest.Args), make([]bq.Value, len(rest.Args))
	array := operand{slot: new(bq.Array(constants...)), constant: true}
	amongConstants := c.inArray(operand{slot: &args[0]}, array, e.Args[0].Type())
	return derive(func() (bq.Value, error) {
		if err := fill(args, operands); err != nil {
			return bq.Null(), err
		}
		first, err := amongConstants.get()
		if err != nil || first.Bool() {
			return first, err
		}
		second, err := rest.Apply(args)
		if first.IsNull() && !second.Bool() {
			return first, err
		}
		return second, err
	}, operands...)
}

// inSubquery is IN with a subquery that may give other rows each time. One that is volatile is never remembered.
func (c *compiler) inSubquery(e *plan.Subquery, needs plan.Needs) operand {
	var take func(bq.Value) error
	needle, slot := c.expr(e.Needle), c.slot(e.Column)
	run := c.repeatedly(e.Node, nil, func() error { return take(*slot) })
	m := c.newMembership(comparedType(e), 0)
	m.members = func(consumer func(bq.Value) error) error {
		take = consumer
		return run()
	}
	if !needs.Volatile && !needs.Round {
		return operand{compute: c.given(needs.Free, func(inputs []operand, _ []bq.Type) computation {
			m.inputs = make([]bq.Value, len(inputs))
			return m.of(needle, inputs)
		})}
	}
	return operand{compute: func() (bq.Value, error) {
		sought, err := needle.get()
		if err != nil {
			return sought, err
		}
		return m.scan(sought)
	}}
}

// inFixedSubquery is IN with a subquery that is run once.
func (c *compiler) inFixedSubquery(e *plan.Subquery) operand {
	set := newValueSet(comparedType(e), &account{meter: c.meter})
	needle, slot := c.expr(e.Needle), c.slot(e.Column)
	run := c.nested(e.Node, nil, false, func() error { return set.add(*slot) })
	build := derive(func() (bq.Value, error) {
		defer set.complete()
		return bq.Null(), run()
	})
	return derive(func() (bq.Value, error) {
		if _, err := build.compute(); err != nil {
			return bq.Null(), err
		}
		v, err := needle.get()
		if err != nil {
			return v, err
		}
		return set.contains(v)
	}, needle)
}

// comparedType is the type of IN's two sides, with the collation of whichever has one.
func comparedType(e *plan.Subquery) bq.Type {
	if t := e.Needle.Type(); t.Collation != "" {
		return t
	}
	return e.Column.Type
}
