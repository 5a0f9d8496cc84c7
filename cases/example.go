package cases

import (
	"strings"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/internal/yamltree"
)

// exampleSteps returns one step for each form of an example. The innermost map of s is the example.
func (d *decoder) exampleSteps(s scope, path []string) []Step {
	example := s[0]
	if s.Get("expr") == nil {
		d.Fail(example, `"expr" is missing`)
		return nil
	}
	expr := strings.TrimSpace(d.sql(s.Get("expr")))
	expect := d.exampleExpectation(s)
	step := func(form Form, sql string) Step {
		query := &Query{Job: bq.Job{SQL: "SELECT " + sql, Dialect: bq.GoogleSQL}}
		return Step{Query: query, Expect: expect, Form: form, Line: example.Line, Path: path}
	}
	args, literals := d.exampleArguments(s)
	if len(args) == 0 {
		return []Step{step("", expr)}
	}
	inlined := inlineArguments(expr, literals)
	if inlined == expr {
		d.Fail(example, `%s uses none of its arguments (%s); names match in the same letter case`, yamltree.Quote(expr), args)
	}
	columns := make([]string, len(args))
	for i, arg := range args {
		columns[i] = literals[arg.Name] + " AS " + arg.Name
	}
	return []Step{
		step(AsLiterals, inlined),
		step(AsColumns, expr+"\nFROM UNNEST([STRUCT("+strings.Join(columns, ", ")+")])"),
	}
}

// exampleArguments returns the example's arguments, and the SQL of each by name.
func (d *decoder) exampleArguments(s scope) (bq.Schema, map[string]string) {
	in := s[0].Get("in")
	if in == nil || in.Kind == yamltree.List && len(in.Items) == 0 {
		return nil, nil
	}
	if s.Get("args") == nil {
		d.Fail(in, `"in" needs "args", the names and types of the arguments`)
	}
	args := d.namedSchema(s.Get("args"))
	if args == nil {
		return nil, nil
	}
	before := len(d.Faults)
	values := d.arguments().fields(in, args)
	if len(d.Faults) > before {
		return nil, nil
	}
	literals := make(map[string]string, len(args))
	for i, arg := range args {
		if bq.QuoteName(arg.Name) != arg.Name {
			d.Fail(s.Get("args"), "%q cannot name an argument: it is a reserved word or needs quoting", arg.Name)
		}
		literals[arg.Name] = bq.Literal(arg.Type, values[i])
	}
	return args, literals
}

func (d *decoder) exampleExpectation(s scope) *Expectation {
	example := s[0]
	if failure := example.Get("error"); failure != nil {
		d.Refuse(example, "out", `cannot stand beside "error"`)
		return &Expectation{Error: d.expectedError(failure)}
	}
	out := example.Get("out")
	if out == nil {
		d.Fail(example, `an example needs "out" or "error"`)
		return nil
	}
	if s.Get("returns") == nil {
		d.Fail(out, `"out" needs "returns", the type of the result`)
	}
	e := &Expectation{HasRows: true, Tolerance: d.tolerance(s.Get("tolerance"))}
	if t, ok := d.singleType(s.Get("returns")); ok {
		e.Schema, e.Rows = bq.Schema{{Type: t}}, []bq.Row{{d.resultCells().cell(out, t)}}
	}
	d.unorderedArrays(s.Get("unordered_arrays"), e)
	return e
}

// inlineArguments replaces each use of an argument in expr by its literal.
func inlineArguments(expr string, literals map[string]string) string {
	var b strings.Builder
	tokens, copied := scanSQL(expr), 0
	for i, t := range tokens {
		literal, ok := literals[t.text]
		if !ok || !isOperand(tokens, i) {
			continue
		}
		if needsParentheses(literal, tokens, i) {
			literal = "(" + literal + ")"
		}
		b.WriteString(expr[copied:t.start])
		b.WriteString(literal)
		copied = t.end()
	}
	b.WriteString(expr[copied:])
	return b.String()
}

// isOperand tells a value from a field, parameter, alias, function or named argument of the same name.
func isOperand(tokens sqlTokens, i int) bool {
	before, after := tokens.at(i-1), tokens.at(i+1)
	namesArgument := after.is("=") && tokens.at(i+2).is(">")
	return !before.is(".") && !before.is("@") && !before.is("AS") && !after.is("(") && !namesArgument
}

func needsParentheses(literal string, tokens sqlTokens, i int) bool {
	before, after := tokens.at(i-1), tokens.at(i+1)
	if last := literal[len(literal)-1]; (after.is(".") || after.is("[")) && last != ')' && last != ']' {
		return true
	}
	// A sign must not fuse with an operator, as in -- or <-.
	touchesOperator := before.end() == tokens[i].start && len(before.text) == 1 && strings.Contains("+-*/<>=&|^~", before.text)
	return literal[0] == '-' && touchesOperator
}
