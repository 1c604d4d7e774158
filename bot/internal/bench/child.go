package main

import (
	"errors"
	"io"
	"net/rpc"
	"os"
	"os/exec"
	"runtime/pprof"
)

// A child is this program run again, as the bot or as the floor, so that its
// heap, its collector and its start-up are its own. It takes questions on its
// standard input, and stops when that is closed.
type child struct {
	*rpc.Client
	process *exec.Cmd
}

// pipes join a reader and a writer into a connection.
type pipes struct {
	io.Reader
	io.WriteCloser
}

func startChild(args ...string) (*child, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	process := exec.Command(self, args...)
	process.Stderr = os.Stderr
	in, inErr := process.StdinPipe()
	out, outErr := process.StdoutPipe()
	if err := errors.Join(inErr, outErr, process.Start()); err != nil {
		return nil, err
	}
	return &child{rpc.NewClient(pipes{out, in}), process}, nil
}

func (c *child) stop() error { return errors.Join(c.Close(), c.process.Wait()) }

// serveParent is the child's side. It returns when the child is to stop.
func serveParent(server *rpc.Server) { server.ServeConn(pipes{os.Stdin, os.Stdout}) }

// profile starts a CPU profile of this process in a folder, if one is named.
func profile(folder, name string) (stop func(), err error) {
	if folder == "" {
		return func() {}, nil
	}
	file, err := os.CreateTemp(folder, name+"-*.pprof")
	if err != nil {
		return nil, err
	}
	return func() {
		defer file.Close()
		pprof.StopCPUProfile()
	}, pprof.StartCPUProfile(file)
}
