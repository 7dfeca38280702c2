package arena

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"

	"github.com/playfield/playfield/internal/play/match"
)

const (
	// maxReply is far above any move or position.
	maxReply = 64 << 10
	// grace is how long a program has to leave by itself.
	grace = 500 * time.Millisecond
)

// process is a running program that answers a line with a line.
type process struct {
	command *exec.Cmd
	in      io.WriteCloser
	out     *os.File
	replies *bufio.Scanner
	// exited is closed once the program and all that it started are gone.
	exited chan struct{}
}

func startProcess(words []string, stderr io.Writer) (*process, error) {
	// Wait would close the pipe of StdoutPipe, and with it a dying program's last reply.
	out, theirOut, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer theirOut.Close()
	p := &process{command: exec.Command(words[0], words[1:]...), out: out, replies: bufio.NewScanner(out), exited: make(chan struct{})}
	p.replies.Buffer(nil, maxReply)
	p.command.Stdout, p.command.Stderr, p.command.WaitDelay = theirOut, stderr, grace
	isolate(p.command)
	if p.in, err = p.command.StdinPipe(); err == nil {
		err = p.command.Start()
	}
	if err != nil {
		return nil, errors.Join(err, out.Close())
	}
	go func() {
		_ = p.command.Wait() // ProcessState keeps how it ended.
		kill(p.command.Process)
		close(p.exited)
	}()
	return p, nil
}

// exchange sends a line and returns the reply. After an error, only stop may follow.
func (p *process) exchange(ctx context.Context, line string, timeout time.Duration) (string, error) {
	// The write is timed too: a long line blocks if the program does not read.
	replied := make(chan bool, 1)
	go func() {
		_, _ = io.WriteString(p.in, line+"\n") // If it has gone, the read tells more.
		replied <- p.replies.Scan()
	}()
	select {
	case <-ctx.Done():
		return "", ctx.Err()
	case <-time.After(timeout):
		p.killIfRunning()
		return "", Fault{fmt.Errorf("gave no reply within %v", timeout), match.ForfeitHung}
	case ok := <-replied:
		if !ok {
			return "", p.explainSilence()
		}
		return p.replies.Text(), nil
	}
}

func (p *process) explainSilence() error {
	if errors.Is(p.replies.Err(), bufio.ErrTooLong) {
		return Fault{fmt.Errorf("answered with a line of over %d bytes", maxReply), match.ForfeitNonsense}
	}
	select {
	case <-p.exited:
		return Fault{fmt.Errorf("died (%v)", p.command.ProcessState), match.ForfeitDied}
	case <-time.After(grace):
		return Fault{errors.New("closed its output"), match.ForfeitDied}
	}
}

// stop ends the input, which the protocol takes for quit, and then insists.
func (p *process) stop() {
	_ = p.in.Close() // Wait has closed it if the program has gone.
	select {
	case <-p.exited:
	case <-time.After(grace):
		p.killIfRunning()
		<-p.exited
	}
	_ = p.out.Close()
}

// killIfRunning spares the id of a process that has gone, which may be another's by now.
func (p *process) killIfRunning() {
	select {
	case <-p.exited:
	default:
		kill(p.command.Process)
	}
}
