package commands

import (
	"maps"
	"sync"

	"golang.org/x/time/rate"
)

// An allowance is a kind of thing that one person may do only so often.
type allowance int

const (
	actions allowance = iota
	keystrokes
	directAnswers    // to one person's DMs
	allDirectAnswers // to everyone's, so that strangers cannot use up the bot's requests
)

func (c *Commands) perMinute(kind allowance) int {
	switch kind {
	case keystrokes: // autocomplete fires on every one
		return 10 * c.ActionsPerMinute
	case directAnswers:
		return 1
	case allDirectAnswers:
		return 60
	default:
		return c.ActionsPerMinute
	}
}

// limits keep one person's flood from becoming anyone else's wait.
type limits struct {
	mu      sync.Mutex
	buckets map[limitKey]*rate.Limiter
}

type limitKey struct {
	user string
	kind allowance
}

// Allow counts one of a person's actions, and reports whether it is within their limit.
func (c *Commands) Allow(user string) bool { return c.allow(user, actions) }

func (c *Commands) allow(user string, kind allowance) bool {
	l := &c.limits
	l.mu.Lock()
	defer l.mu.Unlock()
	key := limitKey{user, kind}
	if l.buckets[key] == nil {
		if l.buckets == nil {
			l.buckets = map[limitKey]*rate.Limiter{}
		}
		perMinute := c.perMinute(kind)
		l.buckets[key] = rate.NewLimiter(rate.Limit(perMinute)/60, perMinute)
	}
	return l.buckets[key].AllowN(c.Clock.Now().Wall, 1)
}

// ForgetIdle frees the limits and drafts of people who have done nothing lately.
func (c *Commands) ForgetIdle() {
	l, now := &c.limits, c.Clock.Now().Wall
	c.drafts.forgetOld(now)
	l.mu.Lock()
	defer l.mu.Unlock()
	maps.DeleteFunc(l.buckets, func(_ limitKey, bucket *rate.Limiter) bool {
		return bucket.TokensAt(now) >= float64(bucket.Burst())
	})
}
