package analyze

import (
	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/plan"
	"github.com/bqconform/bqconform/reference/internal/syntax"
)

// Query analyses a query statement. A value table of structs comes out as the struct's fields.
func (e Environment) Query(q *syntax.Query) (*plan.Query, error) {
	return nil, bq.NotImplemented("queries")
}

// QueryAs is Query for a table whose columns are declared: each result column is coerced to its column's type.
func (e Environment) QueryAs(q *syntax.Query, columns bq.Schema) (*plan.Query, error) {
	return nil, bq.NotImplemented("queries")
}

// Change analyses INSERT, UPDATE, DELETE or MERGE. The target is Catalog.Relation's Table; a view is refused.
func (e Environment) Change(s syntax.Statement) (*plan.Change, error) {
	return nil, bq.NotImplemented("DML")
}

// Expr analyses an expression that stands alone. It may hold subqueries.
func (e Environment) Expr(x syntax.Expr) (plan.Expr, error) {
	return nil, bq.NotImplemented("expressions")
}

// ExprAs is Expr for a value that is assigned to a variable, column or option of a known type.
func (e Environment) ExprAs(x syntax.Expr, t bq.Type) (plan.Expr, error) {
	return nil, bq.NotImplemented("expressions")
}

// RowExpr analyses an expression over the columns of one row, such as that of PARTITION BY.
func (e Environment) RowExpr(x syntax.Expr, columns []*plan.Column) (plan.Expr, error) {
	return nil, bq.NotImplemented("expressions")
}

// Type resolves the type of a column or variable, with its parameters, collation and fields' NOT NULL.
// Fields' defaults and options are left to the caller.
func (e Environment) Type(t syntax.Type) (bq.Type, error) {
	return bq.Type{}, bq.NotImplemented("types")
}

// CheckFunction refuses a bad definition, and returns the result type: the zero Type if that depends on the arguments.
func (e Environment) CheckFunction(f *syntax.CreateFunction) (bq.Type, error) {
	return bq.Type{}, bq.NotImplemented("functions")
}

// CheckTableFunction refuses a bad definition.
func (e Environment) CheckTableFunction(f *syntax.CreateTableFunction) error {
	return bq.NotImplemented("table functions")
}
