package analyze

import (
	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/plan"
	"github.com/bqconform/bqconform/reference/internal/syntax"
)

// Query analyses a query statement. A value table of structs comes out as the struct's fields.
func (e Environment) Query(q *syntax.Query) (*plan.Query, error) {
	return run(e, func(a *analyzer) *plan.Query {
		t := a.query(nil, q)
		t.columns = starColumns(t.columns)
		return a.result(t)
	})
}

// QueryAs is Query for a table whose columns are declared: each result column is coerced to its column's type.
func (e Environment) QueryAs(q *syntax.Query, columns bq.Schema) (*plan.Query, error) {
	return run(e, func(a *analyzer) *plan.Query {
		t := a.query(nil, q)
		values := columnOperands(t.columns, q.Pos())
		if len(values) != len(columns) {
			panic(reject(q.Pos(), "The number of columns in the column definition list does not match the number of columns produced by the query"))
		}
		t.columns = make([]column, len(columns))
		for i, f := range columns {
			value, ok := a.assign(values[i], f.Type)
			if !ok {
				panic(reject(q.Pos(), "Column %s has type %s which cannot be coerced from query output type %s", f.Name, f.Type, values[i].Type()))
			}
			t.columns[i] = column{name: f.Name, expr: value}
		}
		return a.result(t)
	})
}

// Change analyses INSERT, UPDATE, DELETE or MERGE. The target is Catalog.Relation's Table; a view is refused.
func (e Environment) Change(s syntax.Statement) (*plan.Change, error) {
	return run(e, func(a *analyzer) *plan.Change { return a.change(s) })
}

// Expr analyses an expression that stands alone. It may hold subqueries.
func (e Environment) Expr(x syntax.Expr) (plan.Expr, error) {
	return e.RowExpr(x, nil)
}

// ExprAs is Expr for a value that is assigned to a variable, column or option of a known type.
func (e Environment) ExprAs(x syntax.Expr, t bq.Type) (plan.Expr, error) {
	return run(e, func(a *analyzer) plan.Expr {
		o := a.expr(&scope{clause: "this expression"}, x)
		value, ok := a.assign(o, t)
		if !ok {
			panic(reject(x.Pos(), "Cannot coerce expression %s of type %s to type %s", syntax.Format(x), o.Type(), t))
		}
		return value
	})
}

// RowExpr analyses an expression over the columns of one row, such as that of PARTITION BY.
func (e Environment) RowExpr(x syntax.Expr, columns []*plan.Column) (plan.Expr, error) {
	row := names{columns: mapSlice(columns, func(c *plan.Column) column { return column{name: c.Name, expr: ref(c)} })}
	return run(e, func(a *analyzer) plan.Expr { return a.expr(clauseScope(nil, row, "this expression"), x).Expr })
}

// Type resolves the type of a column or variable, with its parameters, collation and fields' NOT NULL.
// Fields' defaults and options are left to the caller.
func (e Environment) Type(t syntax.Type) (bq.Type, error) {
	return run(e, func(a *analyzer) bq.Type { return a.columnType(t) })
}

// CheckFunction refuses a bad definition, and returns the result type: the zero Type if that depends on the arguments.
func (e Environment) CheckFunction(f *syntax.CreateFunction) (bq.Type, error) {
	return run(e, func(a *analyzer) bq.Type { return a.checkFunction(f) })
}

// CheckTableFunction refuses a bad definition.
func (e Environment) CheckTableFunction(f *syntax.CreateTableFunction) error {
	return attempt(func() { (&analyzer{Environment: e, statement: &statement{}}).checkTableFunction(f) })
}

func (a *analyzer) result(t *table) *plan.Query {
	return &plan.Query{Relation: t.relation(), Schema: schemaOf(t.columns), Repeatable: !a.unrepeatable}
}
