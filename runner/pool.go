package runner

import "sync"

// pool runs functions in the background, on goroutines that have run others. An engine in this process recurses deeply,
// and a new goroutine would spend a third of a short query growing its stack.
type pool struct {
	work   chan func()
	closed chan struct{}
	close  func() // lets each goroutine end once it is idle
}

func newPool() *pool {
	p := &pool{work: make(chan func()), closed: make(chan struct{})}
	p.close = sync.OnceFunc(func() { close(p.closed) })
	return p
}

// run never waits: if no goroutine is idle it starts one, so that a function which hangs holds up no other.
func (p *pool) run(work func()) {
	select {
	case p.work <- work:
	default:
		go p.serve(work)
	}
}

func (p *pool) serve(work func()) {
	for {
		work()
		select {
		case work = <-p.work:
		case <-p.closed:
			return
		}
	}
}
