package bot

import "sync"

// A workCount is how many jobs are under way.
type workCount struct {
	mu    sync.Mutex
	busy  int
	quiet chan struct{}
}

func (w *workCount) begin() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.busy++; w.busy == 1 {
		w.quiet = make(chan struct{})
	}
}

func (w *workCount) end() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.busy--; w.busy == 0 {
		close(w.quiet)
	}
}

// spawn runs a job on a goroutine of its own.
func (w *workCount) spawn(job func()) {
	w.begin()
	go func() {
		job()
		w.end()
	}()
}

// idle returns a channel that is closed when no job is left.
func (w *workCount) idle() <-chan struct{} {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.quiet == nil {
		w.quiet = make(chan struct{})
		close(w.quiet)
	}
	return w.quiet
}

// lanes keep each channel's inputs in order, and let channels pass each other.
// A lane has a goroutine only while it has work, and never waits on Discord.
type lanes struct {
	mu     sync.Mutex
	queues map[string][]func()
}

const longestLane = 1024

// inLane queues a job behind the others of its channel or server. It reports
// false if too many are waiting.
func (b *Bot) inLane(key string, job func()) bool {
	l := &b.lanes
	l.mu.Lock()
	defer l.mu.Unlock()
	queue, open := l.queues[key]
	if len(queue) >= longestLane {
		return false
	}
	if l.queues == nil {
		l.queues = map[string][]func(){}
	}
	l.queues[key] = append(queue, job)
	if !open {
		b.work.spawn(func() {
			for job := l.next(key); job != nil; job = l.next(key) {
				b.survive(job)
			}
		})
	}
	return true
}

func (l *lanes) next(key string) func() {
	l.mu.Lock()
	defer l.mu.Unlock()
	queue := l.queues[key]
	if len(queue) == 0 {
		delete(l.queues, key)
		return nil
	}
	l.queues[key] = queue[1:]
	return queue[0]
}

// tableLocks let one goroutine at a time load, step and commit a table.
type tableLocks struct {
	mu   sync.Mutex
	held map[uint64]*tableLock
}

type tableLock struct {
	sync.Mutex
	users int
}

func (l *tableLocks) lock(id uint64) (unlock func()) {
	l.mu.Lock()
	if l.held == nil {
		l.held = map[uint64]*tableLock{}
	}
	lock := l.held[id]
	if lock == nil {
		lock = new(tableLock)
		l.held[id] = lock
	}
	lock.users++
	l.mu.Unlock()

	lock.Lock()
	return func() {
		lock.Unlock()
		l.mu.Lock()
		defer l.mu.Unlock()
		if lock.users--; lock.users == 0 {
			delete(l.held, id)
		}
	}
}
