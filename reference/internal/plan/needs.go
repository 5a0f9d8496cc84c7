package plan

import "slices"

// Needs is what a part of a plan depends on.
type Needs struct {
	Free     []*Column // the columns that it reads but does not make
	Volatile bool      // it calls a function such as RAND
	Stored   bool      // it reads a table or a common table expression
	Round    bool      // it reads the last round of a recursion that it does not hold
	Subquery bool      // it holds a subquery expression
}

// Closed reports whether nothing around the part can change its result.
func (n Needs) Closed() bool { return len(n.Free) == 0 && !n.Round }

// Surveyor works out Needs, and remembers those of common table expressions. The zero Surveyor is ready to use.
type Surveyor struct {
	shared map[*Shared]Needs
}

// Node returns a node's needs. Any of the columns that it does not make count as read.
func (s *Surveyor) Node(n Node, columns ...*Column) Needs {
	w := survey{surveyor: s}
	w.needs.Free = slices.Clone(columns)
	Visitor{Node: w.node, Expr: w.expr}.WalkNode(n)
	return w.result()
}

// Expr returns an expression's needs.
func (s *Surveyor) Expr(e Expr) Needs {
	w := survey{surveyor: s}
	Visitor{Node: w.node, Expr: w.expr}.WalkExpr(e)
	return w.result()
}

// Shared returns the needs of a common table expression's definition.
func (s *Surveyor) Shared(definition *Shared) Needs {
	needs, known := s.shared[definition]
	if !known {
		needs = s.Node(definition.Node, definition.Columns...)
		if s.shared == nil {
			s.shared = map[*Shared]Needs{}
		}
		s.shared[definition] = needs
	}
	return needs
}

type survey struct {
	surveyor   *Surveyor
	needs      Needs
	made       []*Column
	recursions []*Recursive
}

func (w *survey) node(n Node) bool {
	w.made = appendMade(w.made, n)
	switch n := n.(type) {
	case *Scan:
		w.needs.Stored = true
	case *SharedScan:
		source := w.surveyor.Shared(n.Source)
		w.read(source.Free...)
		w.needs.Stored = true
		w.needs.Round = w.needs.Round || source.Round
	case *SetOp:
		for _, input := range n.Inputs {
			w.read(input.Columns...)
		}
	case *Transform:
		w.read(n.Input.Columns...)
	case *Recursive:
		w.recursions = append(w.recursions, n)
		w.read(n.Seed.Columns...)
		w.read(n.Step.Columns...)
	case *RecursiveScan:
		w.needs.Round = w.needs.Round || !slices.Contains(w.recursions, n.Source)
	}
	return true
}

func (w *survey) expr(e Expr) bool {
	switch e := e.(type) {
	case *Ref:
		w.read(e.Column)
	case *Call:
		w.needs.Volatile = w.needs.Volatile || e.Volatile
	case *Let:
		w.made = appendComputed(w.made, e.Bindings)
	case *Subquery:
		w.needs.Subquery = true
		w.read(e.Column)
	}
	return true
}

func (w *survey) read(columns ...*Column) { w.needs.Free = append(w.needs.Free, columns...) }

// result keeps, once each, the columns that were read and not made.
func (w *survey) result() Needs {
	settled := map[*Column]bool{nil: true}
	for _, c := range w.made {
		settled[c] = true
	}
	w.needs.Free = slices.DeleteFunc(w.needs.Free, func(c *Column) bool {
		drop := settled[c]
		settled[c] = true
		return drop
	})
	return w.needs
}
