// Package analyze turns a GoogleSQL syntax tree into a plan. It resolves names, settles types and coercions,
// binds functions, and refuses what BigQuery refuses before it runs anything.
//
// Environment is the way in. Views and SQL routines are analysed anew where they are used.
package analyze

import (
	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/function"
	"github.com/bqconform/bqconform/reference/internal/plan"
	"github.com/bqconform/bqconform/reference/internal/syntax"
)

// Environment is what a statement can refer to.
type Environment struct {
	Catalog   Catalog
	Params    []bq.Param
	Variables Variables // nil outside a script
	Env       *function.Env
}

// Catalog finds stored objects by their names as written, of one or more parts.
type Catalog interface {
	// Relation finds a table, wildcard table, INFORMATION_SCHEMA view or view, as of a TIMESTAMP unless that is NULL.
	// Its errors reach the user as they are.
	Relation(name []string, asOf bq.Value) (Relation, error)
	// Routine finds a user's function or table function, and returns nil if there is none.
	Routine(name []string) (*Routine, error)
}

// Relation is a table or a view.
type Relation struct {
	Table plan.Table
	View  *View
}

// View is a stored query.
type View struct {
	Query   *syntax.Query
	Columns []string // new names for its columns, if it has a list of them
	Catalog Catalog  // finds the names in Query
}

// Routine is a user's function or table function.
type Routine struct {
	Function      *syntax.CreateFunction
	TableFunction *syntax.CreateTableFunction
	Catalog       Catalog // finds the names in its body
}

// Variables are a script's variables. Names are matched in any letter case.
type Variables interface {
	Variable(name string) (plan.Constant, bool)
	// SystemVariable takes a dotted name without its @@, such as error.message.
	SystemVariable(name string) (plan.Constant, bool)
}
