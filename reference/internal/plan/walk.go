package plan

import "slices"

// Visitor walks a plan from the top, subqueries included. Either function may be nil;
// one that returns false skips what is below. A With leads to its definitions, and a SharedScan does not.
type Visitor struct {
	Node func(Node) bool
	Expr func(Expr) bool
}

// WalkNode visits a node and everything below it.
func (v Visitor) WalkNode(n Node) {
	if v.Node != nil && !v.Node(n) {
		return
	}
	switch n := n.(type) {
	case *Values:
		for _, row := range n.Rows {
			v.exprs(row...)
		}
	case *Unnest:
		v.exprs(n.Array)
	case *Filter:
		v.exprs(n.Cond)
	case *Project:
		v.computed(n.Computed)
	case *Join:
		v.exprs(n.Cond)
	case *Aggregate:
		v.computed(n.Keys)
		for _, call := range n.Calls {
			v.aggregate(call)
		}
	case *Window:
		for _, call := range n.Calls {
			v.window(call)
		}
	case *Sort:
		v.keys(n.Keys)
	}
	for _, input := range Inputs(n) {
		v.WalkNode(input)
	}
}

// WalkExpr visits an expression and everything below it.
func (v Visitor) WalkExpr(e Expr) {
	if e == nil || v.Expr != nil && !v.Expr(e) {
		return
	}
	switch e := e.(type) {
	case *Field:
		v.exprs(e.X)
	case *Call:
		v.exprs(e.Args...)
	case *Logical:
		v.exprs(e.Operands...)
	case *Case:
		for _, arm := range e.Arms {
			v.exprs(arm.Cond, arm.Result)
		}
		v.exprs(e.Else)
	case *Coalesce:
		v.exprs(e.Operands...)
	case *Let:
		v.computed(e.Bindings)
		v.exprs(e.Body)
	case *Subquery:
		v.exprs(e.Needle)
		v.WalkNode(e.Node)
	}
}

func (v Visitor) exprs(list ...Expr) {
	for _, e := range list {
		v.WalkExpr(e)
	}
}

func (v Visitor) computed(list []Computed) {
	for _, c := range list {
		v.WalkExpr(c.Expr)
	}
}

func (v Visitor) keys(list []SortKey) {
	for _, key := range list {
		v.WalkExpr(key.Expr)
	}
}

func (v Visitor) aggregate(call *AggregateCall) {
	v.exprs(call.Args...)
	v.exprs(call.Where, call.Having)
	v.keys(call.OrderBy)
}

func (v Visitor) window(call *WindowCall) {
	if call.Aggregate != nil {
		v.aggregate(call.Aggregate)
	}
	v.exprs(call.Args...)
	v.exprs(call.PartitionBy...)
	v.keys(call.OrderBy)
}

// Inputs returns the nodes directly below a node.
func Inputs(n Node) []Node {
	var inputs []Node
	switch n := n.(type) {
	case *Filter:
		return []Node{n.Input}
	case *Project:
		return []Node{n.Input}
	case *Join:
		return []Node{n.Left, n.Right}
	case *Aggregate:
		return []Node{n.Input}
	case *Window:
		return []Node{n.Input}
	case *Sort:
		return []Node{n.Input}
	case *Limit:
		return []Node{n.Input}
	case *Recursive:
		return []Node{n.Seed.Node, n.Step.Node}
	case *Transform:
		return []Node{n.Input.Node}
	case *SetOp:
		for _, input := range n.Inputs {
			inputs = append(inputs, input.Node)
		}
	case *With:
		for _, definition := range n.Definitions {
			inputs = append(inputs, definition.Node)
		}
		return append(inputs, n.Body)
	}
	return inputs
}

// Outputs returns the columns that a node's rows carry.
func Outputs(n Node) []*Column {
	return slices.DeleteFunc(appendOutputs(nil, n), func(c *Column) bool { return c == nil })
}

func appendOutputs(columns []*Column, n Node) []*Column {
	switch n := n.(type) {
	case *With:
		return appendOutputs(columns, n.Body)
	case *Filter, *Project, *Join, *Window, *Sort, *Limit:
		for _, input := range Inputs(n) {
			columns = appendOutputs(columns, input)
		}
	}
	return appendMade(columns, n)
}

// appendMade appends the columns that the node itself makes, with nil for those that it leaves out.
func appendMade(columns []*Column, n Node) []*Column {
	switch n := n.(type) {
	case *Scan:
		return append(append(columns, n.Columns...), n.Index)
	case *Values:
		return append(columns, n.Columns...)
	case *Unnest:
		return append(columns, n.Element, n.Offset)
	case *Project:
		return appendComputed(columns, n.Computed)
	case *Aggregate:
		columns = appendComputed(columns, n.Keys)
		for _, call := range n.Calls {
			columns = append(columns, call.Column)
		}
		for _, grouping := range n.Groupings {
			columns = append(columns, grouping.Column)
		}
	case *Window:
		for _, call := range n.Calls {
			columns = append(columns, call.Column)
		}
	case *SetOp:
		return append(columns, n.Columns...)
	case *SharedScan:
		return append(columns, n.Columns...)
	case *Recursive:
		return append(columns, n.Columns...)
	case *RecursiveScan:
		return append(columns, n.Columns...)
	case *Transform:
		return append(columns, n.Columns...)
	}
	return columns
}

func appendComputed(columns []*Column, list []Computed) []*Column {
	for _, c := range list {
		columns = append(columns, c.Column)
	}
	return columns
}
