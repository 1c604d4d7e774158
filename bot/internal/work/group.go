// Package work runs the bot's goroutines, so that it can wait for them and a
// panic in one ends nothing else.
package work

import (
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
)

// A Group counts the jobs that are under way.
type Group struct {
	Log *slog.Logger

	mu   sync.Mutex
	busy int
	idle chan struct{}
}

// Begin counts a job until end is called.
func (g *Group) Begin() (end func()) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.busy++
	if g.busy == 1 {
		g.idle = make(chan struct{})
	}
	return func() {
		g.mu.Lock()
		defer g.mu.Unlock()
		g.busy--
		if g.busy == 0 {
			close(g.idle)
		}
	}
}

// Go runs a job on a goroutine of its own.
func (g *Group) Go(job func()) {
	end := g.Begin()
	go func() {
		defer end()
		g.Recover(job)
	}()
}

// Recover runs a job, and logs its panic if it has one.
func (g *Group) Recover(job func()) {
	defer func() {
		if r := recover(); r != nil {
			g.Log.Error("panic", "value", fmt.Sprint(r), "stack", string(debug.Stack()))
		}
	}()
	job()
}

// Idle returns a channel that is closed when no job is left.
func (g *Group) Idle() <-chan struct{} {
	defer g.Begin()()
	return g.idle
}
