package syntax

// Pipe is an operator that follows |>.
type Pipe interface {
	Node
	pipe()
}

// PipeSelect is |> SELECT. Only Distinct, As, Items and Windows are set.
type PipeSelect struct {
	At
	Select *Select
}

// PipeExtend adds columns. The older |> WINDOW is stored as this too.
//
//	|> EXTEND a + 1 AS b WINDOW w AS (...)
type PipeExtend struct {
	At
	Items   []*SelectItem
	Windows []*NamedWindow
}

// PipeSet replaces the values of columns. Each item's Alias is the column.
//
//	|> SET a = 1, b = 2
type PipeSet struct {
	At
	Items []*Aliased
}

// PipeDrop removes columns.
//
//	|> DROP a, b
type PipeDrop struct {
	At
	Columns []*Ident
}

// PipeRename renames columns.
//
//	|> RENAME a AS b
type PipeRename struct {
	At
	Items []*Rename
}

// Rename is an old name and a new one.
type Rename struct {
	At
	Old, New *Ident
}

// PipeAs names the table.
//
//	|> AS t
type PipeAs struct {
	At
	Alias *Ident
}

// PipeWhere filters rows.
//
//	|> WHERE a > 1
type PipeWhere struct {
	At
	Cond Expr
}

// PipeAggregate groups rows.
//
//	|> AGGREGATE SUM(a) AS s DESC GROUP AND ORDER BY b AS key
type PipeAggregate struct {
	At
	Items    []*AggregateItem
	GroupBy  []*AggregateItem // X may be a *GroupingSet
	AndOrder bool
}

// AggregateItem is an aggregate or a key of a PipeAggregate.
type AggregateItem struct {
	At
	X     Expr
	Star  bool // X.*
	Alias *Ident
	Order string // "", "ASC" or "DESC"
	Nulls string // "", "FIRST" or "LAST"
}

// PipeDistinct is |> DISTINCT.
type PipeDistinct struct{ At }

// PipeOrderBy sorts rows.
//
//	|> ORDER BY a DESC
type PipeOrderBy struct {
	At
	Items []*OrderItem
}

// PipeLimit keeps the first rows.
//
//	|> LIMIT 1 OFFSET 2
type PipeLimit struct {
	At
	Limit, Offset Expr
}

// PipeSetOp combines the table with other queries.
//
//	|> UNION ALL (SELECT 1), (SELECT 2)
type PipeSetOp struct {
	At
	SetOperator
	Inputs []*Query
}

// PipeWith defines CTEs for the operators after it.
//
//	|> WITH a AS (SELECT 1)
type PipeWith struct {
	At
	Recursive bool
	With      []*CTE
}

// PipeTable is an operator that a FROM clause has too. Table is a *Join whose
// Left is nil; a *Sample, *Pivot, *Unpivot or *MatchRecognize whose Input is
// nil; or, for CALL, a *TableCall that lacks its first table argument.
//
//	|> JOIN u USING (id)    |> PIVOT(...)    |> CALL f(1) AS t
type PipeTable struct {
	At
	Table Table
}

func (*PipeSelect) pipe()    {}
func (*PipeExtend) pipe()    {}
func (*PipeSet) pipe()       {}
func (*PipeDrop) pipe()      {}
func (*PipeRename) pipe()    {}
func (*PipeAs) pipe()        {}
func (*PipeWhere) pipe()     {}
func (*PipeAggregate) pipe() {}
func (*PipeDistinct) pipe()  {}
func (*PipeOrderBy) pipe()   {}
func (*PipeLimit) pipe()     {}
func (*PipeSetOp) pipe()     {}
func (*PipeWith) pipe()      {}
func (*PipeTable) pipe()     {}
