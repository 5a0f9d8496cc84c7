package exec

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"sync"
	"time"

	"github.com/bqconform/bqconform/adapters/internal/process"
	"github.com/bqconform/bqconform/bq"
)

// exitLag is how long a program may take to end after its input or output closes, and its last replies to be read.
const exitLag = 300 * time.Millisecond

// connection is one life of the program. Requests are written as they come, and replies are matched by id.
type connection struct {
	process       *process.Process
	input, output *os.File
	version       string
	outbox        chan []byte

	// alive ends, with a *bq.Error as its cause, when the program does or when its replies can no longer be trusted.
	alive context.Context
	end   context.CancelCauseFunc

	mu      sync.Mutex
	lastID  int64
	pending map[int64]chan []byte // an abandoned request stays here, so that its late reply is known
}

func connect(config Config, replyLimit int) (*connection, error) {
	childInput, input, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer childInput.Close()
	output, childOutput, err := os.Pipe()
	if err != nil {
		return nil, errors.Join(err, input.Close())
	}
	defer childOutput.Close()
	child, err := process.Start(process.Command{Args: config.Command, Dir: config.Dir, Env: config.Env, Stdin: childInput, Stdout: childOutput})
	if err != nil {
		return nil, errors.Join(err, input.Close(), output.Close())
	}
	c := &connection{process: child, input: input, output: output, outbox: make(chan []byte), pending: map[int64]chan []byte{}}
	c.alive, c.end = context.WithCancelCause(context.Background())
	go c.write()
	go c.read(replyLimit)
	go func() { // a descendant may hold the output open
		<-child.Exited()
		time.Sleep(exitLag)
		c.fail("the adapter is gone")
	}()
	return c, nil
}

func (c *connection) call(ctx context.Context, r request) (*result, error) {
	if err := context.Cause(c.alive); err != nil {
		return nil, err
	}
	replied := make(chan []byte, 1)
	c.mu.Lock()
	c.lastID++
	r.ID = c.lastID
	c.pending[r.ID] = replied
	c.mu.Unlock()
	line, err := json.Marshal(r)
	if err != nil {
		return nil, err
	}
	for outbox := c.outbox; ; outbox = nil {
		select {
		case outbox <- line:
		case line := <-replied:
			return decodeReply(line)
		case <-c.alive.Done():
			if len(replied) > 0 { // it came before the end
				return decodeReply(<-replied)
			}
			return nil, context.Cause(c.alive)
		case <-ctx.Done():
			if outbox == nil {
				go c.cancel(r.ID)
			}
			return nil, ctx.Err()
		}
	}
}

func (c *connection) cancel(id int64) {
	select {
	case c.outbox <- fmt.Appendf(nil, `{"id":%d,"op":"cancel"}`, id):
	case <-c.alive.Done():
	}
}

// write alone can block on a program that has stopped reading, so no caller does.
func (c *connection) write() {
	for {
		select {
		case line := <-c.outbox:
			if _, err := c.input.Write(append(line, '\n')); err != nil {
				c.process.ExitsWithin(exitLag)
				c.fail("the adapter closed its input")
			}
		case <-c.alive.Done():
			return
		}
	}
}

func (c *connection) read(limit int) {
	lines := bufio.NewScanner(c.output)
	lines.Buffer(nil, limit+1)
	lines.Split(scanLongLines())
	for lines.Scan() {
		if line := bytes.TrimSpace(bytes.TrimPrefix(lines.Bytes(), []byte("\ufeff"))); len(line) > 0 && !c.deliver(line) {
			c.fail(fmt.Sprintf("the adapter wrote a line that answers no request (logs belong on standard error): %.200q", line))
			return
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		c.fail(fmt.Sprintf("the adapter's reply is over the limit of %d MB", limit>>20))
		return
	}
	c.process.ExitsWithin(exitLag)
	c.fail("the adapter is gone")
}

// scanLongLines is bufio.ScanLines without its search from the start of the line after each read from the pipe.
func scanLongLines() bufio.SplitFunc {
	searched := 0
	return func(data []byte, atEOF bool) (int, []byte, error) {
		if !atEOF && bytes.IndexByte(data[searched:], '\n') < 0 {
			searched = len(data)
			return 0, nil, nil
		}
		searched = 0
		return bufio.ScanLines(data, atEOF)
	}
}

func (c *connection) deliver(line []byte) bool {
	var header struct {
		ID int64 `json:"id"`
	}
	if json.Unmarshal(line, &header) != nil {
		return false
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	replied, awaited := c.pending[header.ID]
	if awaited {
		delete(c.pending, header.ID)
		replied <- bytes.Clone(line)
	}
	return awaited
}

// fail ends every call as unreachable, not as internal: with several in flight, none is known to be the cause.
func (c *connection) fail(why string) {
	c.end(failure(bq.ClassUnreachable, "%s: %s", why, c.process.Describe()))
}

// close ends the program's input, which is its cue to tidy up and exit, and then the program.
func (c *connection) close() {
	c.end(failure(bq.ClassUnreachable, "the adapter was stopped"))
	_ = c.input.Close()
	c.process.ExitsWithin(exitLag)
	c.process.Stop()
	_ = c.output.Close()
}
