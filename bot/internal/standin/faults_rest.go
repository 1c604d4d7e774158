package standin

import (
	"io"
	"math"
	"net/http"
	"strconv"
	"time"
)

// A Fault is what befalls a REST request. The zero Fault is none.
type Fault struct {
	// One of these answers the request: instead of its being carried out, or after.
	instead, after func(http.ResponseWriter, *call)
}

func (f Fault) none() bool { return f.instead == nil && f.after == nil }

// FailNext gives a fault to the next n requests that match a pattern.
func (d *Discord) FailNext(n int, pattern Request, f Fault) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.faults.requests.add(n, pattern, f)
}

// OnRequest has hook choose the fault of each request that has none yet; nil
// removes it. It runs on the request's goroutine and outside the lock, so it may
// block to slow a request, or change the world just ahead of one.
func (d *Discord) OnRequest(hook func(Request) Fault) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.faults.onRequest = hook
}

// SetRESTDown begins or ends an outage in which every request is [Cut].
func (d *Discord) SetRESTDown(down bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.faults.restDown = down
}

func (d *Discord) nextFault(r Request) Fault {
	if d.faults.restDown {
		return Cut()
	}
	if f := d.overGlobalLimit(r.Route); !f.none() {
		return f
	}
	f, _ := d.faults.requests.next(func(pattern Request) bool { return pattern.matches(r) })
	return f
}

// RateLimited is a 429 for one route.
func RateLimited(retryAfter time.Duration) Fault { return tooMany(retryAfter, false) }

// GloballyLimited is a 429 for all routes.
func GloballyLimited(retryAfter time.Duration) Fault { return tooMany(retryAfter, true) }

func tooMany(retryAfter time.Duration, global bool) Fault {
	return Fault{instead: func(w http.ResponseWriter, _ *call) {
		h := w.Header()
		h.Set("Retry-After", wholeSeconds(retryAfter))
		if global {
			h.Set("X-RateLimit-Scope", "global")
			h.Set("X-RateLimit-Global", "true")
		} else {
			h.Set("X-RateLimit-Scope", "user")
			h.Set("X-RateLimit-Bucket", "standin")
			h.Set("X-RateLimit-Limit", "5")
			h.Set("X-RateLimit-Remaining", "0")
			h.Set("X-RateLimit-Reset-After", strconv.FormatFloat(retryAfter.Seconds(), 'f', 3, 64))
		}
		writeJSON(w, http.StatusTooManyRequests, object{"message": "You are being rate limited.", "retry_after": retryAfter.Seconds(), "global": global})
	}}
}

// EdgeLimited is a 429 from the proxy in front of Discord: not JSON, and with
// the wait only in Retry-After, rounded up to whole seconds.
func EdgeLimited(retryAfter time.Duration) Fault {
	return Fault{instead: func(w http.ResponseWriter, _ *call) {
		w.Header().Set("Retry-After", wholeSeconds(retryAfter))
		http.Error(w, "error code: 1015", http.StatusTooManyRequests)
	}}
}

// EdgeBanned is the 429 that bans a whole address. It is JSON, but has no retry_after.
func EdgeBanned(retryAfter time.Duration) Fault {
	return Fault{instead: func(w http.ResponseWriter, _ *call) {
		w.Header().Set("Retry-After", wholeSeconds(retryAfter))
		writeJSON(w, http.StatusTooManyRequests, object{"code": 0, "message": "You are being blocked from accessing our API temporarily."})
	}}
}

// EdgePage is a status such as 403 from the proxy in front of Discord, with a page of HTML.
func EdgePage(status int) Fault {
	return Fault{instead: func(w http.ResponseWriter, _ *call) {
		w.Header().Set("Content-Type", "text/html")
		w.WriteHeader(status)
		_, _ = io.WriteString(w, "<!DOCTYPE html><title>Access denied</title>") // fails only when the client has gone
	}}
}

// EdgeBlocked is that proxy's refusal in Discord's own JSON.
func EdgeBlocked() Fault {
	return Fault{instead: func(w http.ResponseWriter, _ *call) { writeRefusal(w, codeEdge) }}
}

func wholeSeconds(d time.Duration) string { return strconv.Itoa(int(math.Ceil(d.Seconds()))) }

// ServerError is a status such as 502, with a body that is not JSON.
func ServerError(status int) Fault {
	return Fault{instead: func(w http.ResponseWriter, _ *call) {
		http.Error(w, http.StatusText(status), status)
	}}
}

// ErrorAfterSuccess carries the request out, then answers with a [ServerError].
func ErrorAfterSuccess(status int) Fault { return Fault{after: ServerError(status).instead} }

// Refused is any refusal of Discord's, such as 429 with code 30046.
func Refused(status, jsonCode int) Fault {
	return Fault{instead: func(w http.ResponseWriter, _ *call) {
		writeJSON(w, status, object{"code": jsonCode, "message": http.StatusText(status)})
	}}
}

// AutoMod is a server's automatic moderation blocking a message.
func AutoMod() Fault {
	return Fault{instead: func(w http.ResponseWriter, _ *call) { writeRefusal(w, codeAutoMod) }}
}

// Cut breaks the connection without carrying the request out.
func Cut() Fault { return Fault{instead: cut} }

// LostReply carries the request out, then breaks the connection.
func LostReply() Fault { return Fault{after: cut} }

// Hang neither carries the request out nor answers, until the client gives up
// or [Discord.Heal] is called.
func Hang() Fault {
	return Fault{instead: func(w http.ResponseWriter, c *call) {
		select {
		case <-c.Context().Done():
		case <-c.healed:
		}
		cut(w, c)
	}}
}

// cut sends the start of a status line before it closes the connection. Had it
// sent nothing, Go's transport might repeat the request unseen by its caller.
func cut(w http.ResponseWriter, _ *call) {
	conn, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		panic(http.ErrAbortHandler)
	}
	_, _ = conn.Write([]byte("HTTP/1.1")) // the client may have gone already
	_ = conn.Close()
}
