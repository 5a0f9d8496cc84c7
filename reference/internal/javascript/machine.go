// Package javascript runs user-defined functions and aggregates that are written in JavaScript.
//
// Each call in a statement has an interpreter of its own, which sees nothing outside itself.
package javascript

import (
	_ "embed"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/dop251/goja"
	"github.com/dop251/goja/parser"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/decls"
)

const (
	maxCallDepth = 10_000
	// maxSourceSize keeps the interpreter's recursive parser within Go's stack.
	maxSourceSize = 128 << 10
	// timeLimit is for one call. BigQuery's can be as short as this.
	timeLimit     = 5 * time.Minute
	watchInterval = 10 * time.Millisecond

	sourceName = "udf"
)

//go:embed prelude.js
var preludeSource string

var prelude = sync.OnceValue(func() *goja.Program { return goja.MustCompile("prelude", preludeSource, true) })

// machine is one interpreter.
type machine struct {
	env   *decls.Env
	vm    *goja.Runtime
	place string   // how errors name the code, as in f(STRING)
	lines []string // of the user's code

	// The built-ins that convert values, taken before the user's code can replace them.
	date, bytes      goja.Value
	parse, stringify goja.Callable

	heap        heapWatch
	lastWatched time.Time
	room        int64 // for the values that the work in hand returns
	stopped     error // why the machine was abandoned
}

func newMachine(env *decls.Env, place string) (*machine, error) {
	vm := goja.New()
	vm.SetMaxCallStackSize(maxCallDepth)
	vm.SetParserOptions(parser.WithDisableSourceMaps) // or a comment could name a file to read
	vm.SetRandSource(func() float64 { return env.Rand.Float64() })
	if err := runPrelude(vm); err != nil {
		return nil, err
	}
	m := &machine{
		env: env, vm: vm, place: place, date: vm.Get("Date"), bytes: vm.Get("Uint8Array"),
		heap: heapWatch{memory: env.Memory}, lastWatched: time.Now(),
	}
	json := vm.Get("JSON").ToObject(vm)
	m.parse, _ = goja.AssertFunction(json.Get("parse"))
	m.stringify, _ = goja.AssertFunction(json.Get("stringify"))
	return m, nil
}

func runPrelude(vm *goja.Runtime) error {
	loaded, err := vm.RunProgram(prelude())
	if err != nil {
		return err
	}
	prepare, _ := goja.AssertFunction(loaded)
	// BigQuery may well parse such a text, so the code must not catch the refusal and go on to another answer.
	refusesJSON := func(text string) bool {
		refused := isTooComplex(text)
		if refused {
			vm.Interrupt(bq.Rejection(bq.ReasonResourcesExceeded, "Resources exceeded: the text of JSON.parse is too deep or has too many members"))
		}
		return refused
	}
	_, err = prepare(goja.Undefined(), vm.ToValue(refusesJSON), vm.ToValue(maxCallDepth), vm.ToValue(maxSourceSize))
	return err
}

// load evaluates the user's code between a head of one line and a tail. It must be called inside run.
func (m *machine) load(head, code, tail string) (goja.Value, error) {
	if len(code) > maxSourceSize {
		return nil, bq.Rejection(bq.ReasonResourcesExceeded, "The JavaScript code of %s is over the limit of %d KB", m.place, maxSourceSize>>10)
	}
	m.lines = strings.Split(code, "\n")
	tree, err := parser.ParseFile(nil, sourceName, head+"\n"+code+"\n"+tail, 0, parser.WithDisableSourceMaps)
	if list, ok := errors.AsType[parser.ErrorList](err); ok {
		at := list[0].File.Position(list[0].Offset)
		return nil, m.errorAt("SyntaxError: "+list[0].Message, at.Line, at.Column)
	}
	if err != nil {
		return nil, err
	}
	program, err := goja.CompileAST(tree, false)
	if err != nil {
		return nil, err
	}
	return m.vm.RunProgram(program)
}

// run does work with the interpreter, and gives it up when the job ends or the code takes too much time or memory.
// The work has a goroutine of its own, because a built-in such as a regular expression cannot be interrupted.
func (m *machine) run(work func() error) error {
	if m.stopped == nil && time.Since(m.lastWatched) > watchInterval { // many short calls can fill a global
		m.stopped = m.overLimit(0)
	}
	if m.stopped != nil {
		return m.stopped
	}
	m.room = m.env.Memory.Room() / decls.Workspace
	done := make(chan error, 1)
	go func() { done <- m.attempt(work) }()
	watch := time.NewTicker(watchInterval)
	defer watch.Stop()
	for start := time.Now(); m.stopped == nil; {
		select {
		case err := <-done:
			return err
		case <-m.env.Context.Done():
			m.stopped = m.env.Context.Err()
		case <-watch.C:
			m.stopped = m.overLimit(time.Since(start))
		}
	}
	m.vm.Interrupt(m.stopped)
	return m.stopped
}

func (m *machine) overLimit(elapsed time.Duration) error {
	if elapsed > timeLimit {
		return bq.Rejection(bq.ReasonResourcesExceeded, "User-defined function %s timed out", m.place)
	}
	m.lastWatched = time.Now()
	return m.heap.check()
}

// attempt does the work, and words whatever goes wrong as BigQuery does.
func (m *machine) attempt(work func() error) (err error) {
	defer func() {
		if r := recover(); r != nil {
			cause, ok := r.(error)
			if !ok {
				cause = fmt.Errorf("%v", r)
			}
			err = m.worded(cause)
		}
	}()
	if thrown := m.vm.Try(func() { err = work() }); thrown != nil {
		err = thrown
	}
	if err != nil {
		return m.worded(err)
	}
	return nil
}

func (m *machine) worded(err error) error {
	if failure, ok := errors.AsType[*bq.Error](err); ok {
		return failure
	}
	if overflow, ok := errors.AsType[*goja.StackOverflowError](err); ok {
		return m.thrown("RangeError: Maximum call stack size exceeded", overflow.Stack())
	}
	if exception, ok := errors.AsType[*goja.Exception](err); ok {
		return m.thrown(exception.Value().String(), exception.Stack())
	}
	return bq.EvalError("%v at %s", err, m.place)
}

func (m *machine) thrown(message string, stack []goja.StackFrame) error {
	for _, frame := range stack {
		if frame.SrcName() == sourceName {
			return m.errorAt(message, frame.Position().Line, frame.Position().Column)
		}
	}
	return bq.EvalError("%s at %s", message, m.place)
}

// errorAt takes a position in the loaded text, whose first line is not the user's.
func (m *machine) errorAt(message string, line, column int) error {
	line = min(max(line-1, 1), len(m.lines))
	text := m.lines[line-1]
	// The interpreter points at the value thrown, and BigQuery at the statement.
	before := strings.TrimRight(text[:min(max(column-1, 0), len(text))], " \t")
	if rest, ok := strings.CutSuffix(before, "throw"); ok {
		column = len(rest) + 1
	}
	return bq.EvalError("%s at %s line %d, column %d", message, m.place, line, column)
}

// settled returns what a promise resolved to, and any other value as it is.
func (m *machine) settled(v goja.Value) (goja.Value, error) {
	object, ok := v.(*goja.Object)
	if !ok || object.ExportType() != promiseType {
		return v, nil
	}
	promise, _ := object.Export().(*goja.Promise)
	switch promise.State() {
	case goja.PromiseStateFulfilled:
		return promise.Result(), nil
	case goja.PromiseStateRejected:
		return nil, errors.New(promise.Result().String())
	}
	return nil, errors.New("The returned Promise never settles")
}
