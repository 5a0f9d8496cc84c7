package script

import (
	"errors"
	"fmt"
	"strings"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/syntax"
)

// exception is a failure that a handler can catch.
type exception struct {
	cause     *bq.Error // as the job reports it if none does
	message   bq.Value
	statement string
	stack     []stackFrame // innermost first
}

type stackFrame struct {
	at        bq.Position
	procedure string
}

var stackFrameType = bq.StructOf(
	bq.Field{Name: "line", Type: bq.TypeInt64}, bq.Field{Name: "column", Type: bq.TypeInt64},
	bq.Field{Name: "filename", Type: bq.TypeString}, bq.Field{Name: "location", Type: bq.TypeString},
)

func (e *exception) Error() string { return e.cause.Error() }

// raised turns the failure of a script's statement into an exception. A missing feature, a deadline and a spent
// budget are left as they are: a handler that caught one would make up an answer.
func (r *runner) raised(s syntax.Statement, err error) error {
	failure, ok := errors.AsType[*bq.Error](err)
	if !ok || !r.script || failure.Class != bq.ClassRejected || failure.Reason == bq.ReasonResourcesExceeded {
		return err
	}
	cause := *failure
	if cause.Reason == bq.ReasonInvalidQuery && !r.DryRun {
		cause.Message = "Query error: " + cause.Message
	}
	f := r.frame
	for ; f.dynamic; f = f.caller {
		cause.Position = f.caller.statement.Pos()
	}
	if cause.Position.Line == 0 {
		cause.Position = s.Pos()
	}
	if cause.Position = f.relative(cause.Position); f.procedure != "" {
		cause.Message += fmt.Sprintf(" at [%s:%d:%d]", f.procedure, cause.Position.Line, cause.Position.Column)
		cause.Position = bq.Position{}
	}
	return r.exception(s, &cause, bq.String(cause.Error()))
}

func (r *runner) exception(s syntax.Statement, cause *bq.Error, message bq.Value) *exception {
	e := &exception{cause: cause, message: message, statement: s.SQL()}
	r.frame.statement = s
	for f := r.frame; f != nil; f = f.caller {
		if !f.dynamic {
			e.stack = append(e.stack, stackFrame{f.relative(f.statement.Pos()), f.procedure})
		}
	}
	return e
}

// relative counts a position from the start of the procedure's body.
func (f *frame) relative(at bq.Position) bq.Position {
	switch f.origin.Line {
	case 0:
		return at
	case at.Line:
		return bq.Position{Line: 1, Column: at.Column - f.origin.Column + 1}
	}
	return bq.Position{Line: at.Line - f.origin.Line + 1, Column: at.Column}
}

func uncaught(err error) error {
	if e, ok := errors.AsType[*exception](err); ok {
		return e.cause
	}
	return err
}

func (r *runner) raise(s *syntax.Raise) error {
	if s.Message == nil {
		return r.frame.caught
	}
	message, err := r.valueAs(s.Message, bq.TypeString)
	if err != nil {
		return err
	}
	return r.exception(s, bq.Rejection(bq.ReasonInvalidQuery, "%s", message), message)
}

// handling returns the exception whose handler is running, if any is.
func (r *runner) handling() *exception {
	for f := r.frame; f != nil; f = f.caller {
		if f.caught != nil {
			return f.caught
		}
	}
	return nil
}

func (e *exception) stackTrace() bq.Value {
	frames := make([]bq.Value, len(e.stack))
	for i, f := range e.stack {
		frames[i] = bq.Struct(bq.Int64(int64(f.at.Line)), bq.Int64(int64(f.at.Column)), bq.Null(), textOrNull(f.procedure))
	}
	return bq.Array(frames...)
}

func (e *exception) formattedStackTrace() bq.Value {
	lines := make([]string, len(e.stack))
	for i, f := range e.stack {
		lines[i] = fmt.Sprintf("At %s[%d:%d]", f.procedure, f.at.Line, f.at.Column)
	}
	return bq.String(strings.Join(lines, "\n"))
}
