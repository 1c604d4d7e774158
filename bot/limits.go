package bot

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// An allowance is a kind of thing that one person may do only so often.
type allowance int

// Each is also its own multiple of the configured limit. Autocomplete fires on
// every keystroke.
const (
	actions    allowance = 1
	keystrokes allowance = 10
)

// limits keep one person's flood from becoming anyone else's wait.
type limits struct {
	mu      sync.Mutex
	buckets map[limitKey]*rate.Limiter
}

type limitKey struct {
	user string
	kind allowance
}

func (b *Bot) allow(user string, kind allowance) bool {
	l := &b.limits
	l.mu.Lock()
	defer l.mu.Unlock()
	key := limitKey{user, kind}
	if l.buckets[key] == nil {
		if l.buckets == nil {
			l.buckets = map[limitKey]*rate.Limiter{}
		}
		perMinute := b.opts.ActionsPerMinute * int(kind)
		l.buckets[key] = rate.NewLimiter(rate.Limit(perMinute)/60, perMinute)
	}
	return l.buckets[key].AllowN(b.opts.Now(), 1)
}

func (l *limits) forgetIdle(now time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	maps.DeleteFunc(l.buckets, func(_ limitKey, bucket *rate.Limiter) bool {
		return bucket.TokensAt(now) >= float64(bucket.Burst())
	})
}
