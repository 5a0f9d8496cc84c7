//go:build unix

package process

import (
	"io"
	"os/exec"
	"syscall"
)

// watchdogScript kills its own process group when its input closes, which happens however this program ends.
// Linux's parent-death signal would reach only the child itself, and macOS has none.
const watchdogScript = `trap '' TERM; echo; read line; kill -s KILL 0`

// group is a process group. The watchdog leads it, which also keeps its id from being reused.
type group struct {
	id       int
	watchdog *exec.Cmd // nil on a system with no shell
	lifeline io.Closer // the watchdog's input
}

func startInGroup(cmd *exec.Cmd) (*group, error) {
	g := &group{}
	g.startWatchdog()
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: g.id}
	if err := cmd.Start(); err != nil {
		g.kill()
		return nil, err
	}
	if g.watchdog == nil {
		g.id = cmd.Process.Pid
	}
	return g, nil
}

func (g *group) startWatchdog() {
	watchdog := exec.Command("/bin/sh", "-c", watchdogScript)
	watchdog.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	input, inputErr := watchdog.StdinPipe()
	output, outputErr := watchdog.StdoutPipe()
	if inputErr != nil || outputErr != nil || watchdog.Start() != nil {
		return
	}
	_, _ = output.Read(make([]byte, 1)) // its trap is now set
	g.id, g.watchdog, g.lifeline = watchdog.Process.Pid, watchdog, input
}

func (g *group) terminate() { g.signal(syscall.SIGTERM) }

func (g *group) kill() {
	g.signal(syscall.SIGKILL)
	if g.watchdog != nil {
		_ = g.lifeline.Close()
		_ = g.watchdog.Wait()
	}
}

func (g *group) signal(signal syscall.Signal) {
	if g.id > 0 { // 0 would be this program's own group
		_ = syscall.Kill(-g.id, signal) // fails only when nothing is left
	}
}
