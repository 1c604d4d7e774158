package work

import "sync"

// Queues keep the jobs of one key, such as a channel, in order, and let keys pass
// each other. A queue has a goroutine only while it has jobs.
type Queues struct {
	group *Group

	mu    sync.Mutex
	byKey map[string][]func()
}

const longestQueue = 1024

// NewQueues returns queues whose goroutines belong to a group.
func NewQueues(group *Group) *Queues { return &Queues{group: group, byKey: map[string][]func(){}} }

// Add queues a job, and reports false if too many are waiting.
func (q *Queues) Add(key string, job func()) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	queue, running := q.byKey[key]
	if len(queue) >= longestQueue {
		return false
	}
	q.byKey[key] = append(queue, job)
	if !running {
		q.group.Go(func() {
			for job := q.next(key); job != nil; job = q.next(key) {
				q.group.Recover(job)
			}
		})
	}
	return true
}

func (q *Queues) next(key string) func() {
	q.mu.Lock()
	defer q.mu.Unlock()
	queue := q.byKey[key]
	if len(queue) == 0 {
		delete(q.byKey, key)
		return nil
	}
	q.byKey[key] = queue[1:]
	return queue[0]
}
