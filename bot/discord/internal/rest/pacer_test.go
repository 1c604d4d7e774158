package rest

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// offline returns a client whose requests are answered by serve, with no
// network, so that it can run on synctest's clock.
func offline(perSecond int, serve func(*http.Request) *canned) *Client {
	transport := transportFunc(func(r *http.Request) (*http.Response, error) {
		if resp := serve(r); resp != nil {
			return &http.Response{StatusCode: resp.status, Header: resp.header, Body: io.NopCloser(strings.NewReader(resp.body))}, nil
		}
		<-r.Context().Done()
		return nil, r.Context().Err()
	})
	return New(Config{
		Token: "bot-secret", URL: "http://127.0.0.1", Transport: transport,
		PerSecond: perSecond, Timeout: 15 * time.Second, OnFailure: func(*Failure) {},
	})
}

// A canned response is never given if it is nil.
type canned struct {
	status int
	body   string
	header http.Header
}

func answer(status int, body string, header ...string) *canned {
	resp := &canned{status, body, http.Header{}}
	for pair := range slices.Chunk(header, 2) {
		resp.header.Set(pair[0], pair[1])
	}
	return resp
}

func sent() *canned { return answer(http.StatusOK, `{"id":"1"}`) }

func say(ctx context.Context, c *Client, channel int) *Failure {
	return c.Do(ctx, Request{Method: http.MethodPost, Path: "/channels/" + strconv.Itoa(channel)})
}

func TestNoSecondHoldsMoreThanFiftyRequests(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var mu sync.Mutex
		var arrivals []time.Time
		random := rand.New(rand.NewPCG(1, 2))
		c := offline(50, func(*http.Request) *canned {
			mu.Lock()
			delay := time.Duration(random.Int64N(int64(transit)))
			mu.Unlock()
			time.Sleep(delay)
			mu.Lock()
			defer mu.Unlock()
			arrivals = append(arrivals, time.Now())
			return sent()
		})
		var wg sync.WaitGroup
		for n := range 600 {
			ctx := t.Context()
			if n%2 == 0 {
				ctx = Background(ctx)
			}
			wg.Go(func() { _ = say(ctx, c, n) })
		}
		wg.Wait()
		if len(arrivals) != 600 {
			t.Fatalf("%d requests arrived", len(arrivals))
		}
		for n := range arrivals[50:] {
			if span := arrivals[n+50].Sub(arrivals[n]); span < time.Second {
				t.Fatalf("51 requests arrived within %v", span)
			}
		}
	})
}

func TestBacklogDrainsAtFullRateBehindLiveRequests(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := offline(50, func(*http.Request) *canned { return sent() })
		start := time.Now()
		var wg sync.WaitGroup
		for n := range 990 {
			wg.Go(func() { _ = say(Background(t.Context()), c, n) })
		}
		for range 10 {
			time.Sleep(1237 * time.Millisecond)
			asked := time.Now()
			if err := say(t.Context(), c, 989); err != nil || time.Since(asked) > 200*time.Millisecond {
				t.Errorf("a live request took %v: %v", time.Since(asked), err)
			}
		}
		wg.Wait()
		if took := time.Since(start); took > 20*time.Second {
			t.Errorf("1,000 requests took %v", took)
		}
	})
}

func TestGivingUpLosesNoSlot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := offline(1, func(*http.Request) *canned { return sent() })
		start := time.Now()
		_ = say(t.Context(), c, 1)
		ctx, cancel := context.WithTimeout(t.Context(), time.Millisecond)
		defer cancel()
		if err := say(ctx, c, 2); err == nil || !err.Throttled || !errors.Is(err.Cause, context.DeadlineExceeded) {
			t.Errorf("got %v, want it held back until the context ended", err)
		}
		if err := say(t.Context(), c, 3); err != nil || time.Since(start) != time.Second {
			t.Errorf("the next request went after %v: %v", time.Since(start), err)
		}
	})
}

func TestRateLimitsDelayWhatTheyCover(t *testing.T) {
	const wait = 2 * time.Second
	for name, test := range map[string]struct {
		first       *canned
		same, other time.Duration
	}{
		"last of the route": {answer(200, `{}`, "X-RateLimit-Remaining", "0", "X-RateLimit-Reset-After", "2.000"), wait, 0},
		"route with room":   {answer(200, `{}`, "X-RateLimit-Remaining", "1", "X-RateLimit-Reset-After", "2.000"), 0, 0},
		"route 429":         {answer(429, `{"retry_after":2.0}`), wait, 0},
		"global 429":        {answer(429, `{"retry_after":2.0,"global":true}`), wait, wait},
		"blocked address":   {answer(429, `<html>`, "Retry-After", "2"), wait, wait},
	} {
		synctest.Test(t, func(t *testing.T) {
			next := test.first
			c := offline(-1, func(*http.Request) (resp *canned) {
				resp, next = next, sent()
				return resp
			})
			start := time.Now()
			_ = say(t.Context(), c, 1)
			if err := say(t.Context(), c, 2); err != nil || time.Since(start) != test.other {
				t.Errorf("%s: another channel waited %v: %v", name, time.Since(start), err)
			}
			if err := say(t.Context(), c, 1); err != nil || time.Since(start) != test.same {
				t.Errorf("%s: the same channel waited %v: %v", name, time.Since(start), err)
			}
		})
	}
}

func TestLongRateLimitIsReportedNotSatOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		requests := 0
		c := offline(50, func(*http.Request) *canned {
			requests++
			return answer(429, `{"retry_after":3600}`)
		})
		_ = say(t.Context(), c, 1)
		e := say(t.Context(), c, 1)
		if e == nil || !e.Throttled || e.RetryAfter != time.Hour || requests != 1 {
			t.Errorf("got %#v after %d requests", e, requests)
		}
	})
}

func TestIdleRoutesAreForgotten(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		bs := buckets{routes: map[string]*bucket{}}
		limited := bs.join("limited")
		limited.extend(time.Hour)
		bs.quit(limited)
		for n := range 100_000 {
			bs.quit(bs.join(strconv.Itoa(n)))
		}
		if len(bs.routes) > 256 || bs.routes["limited"] != limited {
			t.Errorf("%d routes remain, and the rate limited one is %v", len(bs.routes), bs.routes["limited"])
		}
	})
}

func TestLiveRequestPassesBackgroundOnesThatWaitForASlot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var order []string
		c := offline(1, func(r *http.Request) *canned {
			order = append(order, r.URL.Path)
			return sent()
		})
		var wg sync.WaitGroup
		for n, ctx := range []context.Context{t.Context(), Background(t.Context()), t.Context(), t.Context()} {
			wg.Go(func() { _ = say(ctx, c, n) })
			synctest.Wait()
		}
		wg.Wait()
		if want := []string{"/channels/0", "/channels/2", "/channels/3", "/channels/1"}; !slices.Equal(order, want) {
			t.Errorf("got %v, want %v", order, want)
		}
	})
}
