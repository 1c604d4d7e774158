package main

import (
	"errors"
	"io"
	"net/rpc"
	"os"
	"os/exec"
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
