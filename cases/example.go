package cases

import (
	"strings"

	"github.com/bqconform/bqconform/bq"
)

// exampleSteps returns one step for each form of an example. The innermost map of s is the example.
func (d *decoder) exampleSteps(s scope, path []string) []Step {
	example := s[0]
	if s.get("expr") == nil {
		d.fail(example, `"expr" is missing`)
		return nil
	}
	expr := strings.TrimSpace(d.sql(s.get("expr")))
	expect := d.exampleExpectation(s)
	step := func(form Form, sql string) Step {
		query := &Query{Job: bq.Job{SQL: "SELECT " + sql, Dialect: bq.GoogleSQL}}
		return Step{Query: query, Expect: expect, Form: form, Line: example.line, Path: path}
	}
	args, literals := d.exampleArguments(s)
	if len(args) == 0 {
		return []Step{step("", expr)}
	}
	inlined := inlineArguments(expr, literals)
	if inlined == expr {
		d.fail(example, `%s uses none of its arguments (%s); names match in the same letter case`, quoteShort(expr), args)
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
	in := s[0].get("in")
	if in == nil || in.kind == listNode && len(in.items) == 0 {
		return nil, nil
	}
	if s.get("args") == nil {
		d.fail(in, `"in" needs "args", the names and types of the arguments`)
	}
	args := d.namedSchema(s.get("args"))
	if args == nil {
		return nil, nil
	}
	before := len(d.problems)
	values := d.arguments().fields(in, args)
	if len(d.problems) > before {
		return nil, nil
	}
	literals := make(map[string]string, len(args))
	for i, arg := range args {
		if bq.QuoteName(arg.Name) != arg.Name {
			d.fail(s.get("args"), "%q cannot name an argument: it is a reserved word or needs quoting", arg.Name)
		}
		literals[arg.Name] = bq.Literal(arg.Type, values[i])
	}
	return args, literals
}

func (d *decoder) exampleExpectation(s scope) *Expectation {
	example := s[0]
	if failure := example.get("error"); failure != nil {
		d.refuse(example, "out", `cannot stand beside "error"`)
		return &Expectation{Error: d.expectedError(failure)}
	}
	out := example.get("out")
	if out == nil {
		d.fail(example, `an example needs "out" or "error"`)
		return nil
	}
	if s.get("returns") == nil {
		d.fail(out, `"out" needs "returns", the type of the result`)
	}
	e := &Expectation{HasRows: true, Tolerance: d.tolerance(s.get("tolerance"))}
	if t, ok := d.singleType(s.get("returns")); ok {
		e.Schema, e.Rows = bq.Schema{{Type: t}}, []bq.Row{{d.resultCells().cell(out, t)}}
	}
	d.unorderedArrays(s.get("unordered_arrays"), e)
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
	return !before.is(".") && !before.is("@") && !before.is("AS") && !after.is("(") && !(after.is("=") && tokens.at(i+2).is(">"))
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
