// Package syntax reads and prints BigQuery's GoogleSQL.
//
// ParseScript, ParseQuery, ParseExpr and ParseType turn text into a tree of
// plain structs (the tree_*.go files). Format prints a tree as text that parses
// to the same tree, and Inspect visits every node of one.
//
// The tree holds what was written and nothing inferred: names keep their letter
// case, and date parts such as DAY are ordinary paths. Parentheses leave no node
// around an expression; they only decide the shape of the tree.
package syntax

import "github.com/bqconform/bqconform/bq"

// Node is any part of the tree. Every node is a pointer to a struct.
type Node interface {
	// Pos is where the node starts or, for an operator on a table or a chained
	// call, where the operator does.
	Pos() bq.Position
	print(w *printer)
}

// At gives a node its position.
type At struct{ Position bq.Position }

// Pos implements Node.
func (a At) Pos() bq.Position { return a.Position }

// Ident is one name, without its backticks: an alias, a column, a variable.
type Ident struct {
	At
	Name string
}

// Name is the path of a table, routine or dataset. Backticked parts are split
// at their dots, so all of these have three parts.
//
//	my-project.d.t    `my-project.d.t`    `my-project`.d.`t`
type Name struct {
	At
	Parts []string
}

// Option is one entry of an OPTIONS list.
//
//	description = 'text'
type Option struct {
	At
	Name  string
	Value Expr
	Text  string // the source of Value
}
