package script

import (
	"slices"
	"strings"

	"github.com/bqconform/bqconform/reference/internal/syntax"
)

const maxNesting = 50

// checker finds the faults in a script's structure, which BigQuery reports before it runs any of it.
// Each list of statements gets a copy.
type checker struct {
	depth     int
	variables []string
	labels    []label
	inLoop    bool
	inHandler bool
}

type label struct {
	name   string
	isLoop bool
}

// checkScript checks a script or, given its parameters, the body of a procedure.
func checkScript(statements []syntax.Statement, params []*syntax.Param) error {
	var c checker
	for _, p := range params {
		if err := c.declare(&syntax.Ident{At: p.At, Name: p.Name}); err != nil {
			return err
		}
	}
	return c.list(statements, true)
}

func (c checker) list(statements []syntax.Statement, mayDeclare bool) error {
	for _, s := range statements {
		declaration, ok := s.(*syntax.Declare)
		if !ok {
			// SET @@location has to come first, even before declarations.
			mayDeclare = mayDeclare && setsLocation(s)
			if err := c.statement(s); err != nil {
				return err
			}
			continue
		}
		if !mayDeclare {
			return refusal(s, "Variable declarations are allowed only at the start of a block or script")
		}
		for _, name := range declaration.Names {
			if err := c.declare(name); err != nil {
				return err
			}
		}
	}
	return nil
}

func setsLocation(s syntax.Statement) bool {
	set, ok := s.(*syntax.Set)
	return ok && set.System != nil && systemName(set.System) == "location"
}

func (c *checker) declare(name *syntax.Ident) error {
	if slices.Contains(c.variables, strings.ToLower(name.Name)) {
		return redeclared(name)
	}
	c.variables = append(c.variables, strings.ToLower(name.Name))
	return nil
}

func redeclared(name *syntax.Ident) error {
	return refusal(name, "Variable '%s' redeclaration", name.Name)
}

func (c checker) statement(s syntax.Statement) error {
	switch s := s.(type) {
	case *syntax.Block:
		return c.block(s)
	case *syntax.If:
		return c.branches(s, s.Branches, s.Else)
	case *syntax.CaseStatement:
		return c.branches(s, s.Branches, s.Else)
	case *syntax.Loop:
		return c.loop(s, s.Label, s.Body)
	case *syntax.For:
		if err := c.declare(s.Variable); err != nil {
			return err
		}
		return c.loop(s, s.Label, s.Body)
	case *syntax.Jump:
		return c.jump(s)
	case *syntax.Raise:
		if s.Message == nil && !c.inHandler {
			return refusal(s, "Cannot re-raise an existing exception outside of an exception handler")
		}
	case *syntax.CreateProcedure:
		return checkScript([]syntax.Statement{s.Body}, s.Params)
	}
	return nil
}

func (c *checker) nest(s syntax.Statement, name *syntax.Ident, isLoop bool) error {
	if c.depth++; c.depth > maxNesting {
		return refusal(s, "Script statement nesting level exceeds maximum supported limit of %d", maxNesting)
	}
	c.inLoop = c.inLoop || isLoop
	if name == nil {
		return nil
	}
	if c.find(name) >= 0 {
		return refusal(name, "Label %s already exists", name.Name)
	}
	c.labels = append(c.labels, label{name.Name, isLoop})
	return nil
}

func (c *checker) find(name *syntax.Ident) int {
	return slices.IndexFunc(c.labels, func(l label) bool { return strings.EqualFold(l.name, name.Name) })
}

func (c checker) block(s *syntax.Block) error {
	if err := c.nest(s, s.Label, false); err != nil {
		return err
	}
	if err := c.list(s.Body, true); err != nil {
		return err
	}
	c.inHandler = true
	return c.list(s.Handler, false)
}

func (c checker) branches(s syntax.Statement, branches []*syntax.Branch, otherwise []syntax.Statement) error {
	if err := c.nest(s, nil, false); err != nil {
		return err
	}
	for _, branch := range branches {
		if err := c.list(branch.Body, false); err != nil {
			return err
		}
	}
	return c.list(otherwise, false)
}

func (c checker) loop(s syntax.Statement, name *syntax.Ident, body []syntax.Statement) error {
	if err := c.nest(s, name, true); err != nil {
		return err
	}
	return c.list(body, false)
}

func (c checker) jump(s *syntax.Jump) error {
	keyword := strings.ToUpper(strings.Fields(s.SQL())[0])
	if s.Label == nil {
		if !c.inLoop {
			return refusal(s, "%s is only allowed inside of a loop body", keyword)
		}
		return nil
	}
	switch i := c.find(s.Label); {
	case i < 0:
		return refusal(s, "Invalid label: %s", s.Label.Name)
	case s.Continue && !c.labels[i].isLoop:
		return refusal(s, "%s with label must refer to a loop", keyword)
	}
	return nil
}
