package discord

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestEveryRefusalHasItsKind(t *testing.T) {
	for _, test := range []struct {
		status int
		body   string
		want   Kind
	}{
		{200, `<html>`, Unsure},
		{302, ``, Unsure},
		{500, `{"code":0,"message":"bot-secret"}`, Unsure},
		{502, `<html>bot-secret</html>`, Unsure},
		{429, `{"retry_after":0.5}`, Throttled},
		{429, `<html>`, Throttled},
		{401, `{"code":0}`, BadToken},
		{404, `{"code":10003}`, Gone},
		{404, `{"code":10004}`, Gone},
		{403, `{"code":50001}`, Forbidden},
		{403, `{"code":50013}`, Forbidden},
		{403, `{"code":0}`, Forbidden},
		{403, `{"code":160005}`, Locked},
		{400, `{"code":50083}`, Archived},
		{404, `{"code":10008}`, NoMessage},
		{403, `{"code":50007}`, NoDM},
		{403, `{"code":50278}`, NoDM},
		{400, `{"code":40003}`, NoDM},
		{400, `{"code":50035,"message":"bot-secret","errors":{"content":"bot-secret"}}`, Rejected},
		{413, `{"code":40005}`, Rejected},
		{403, `{"code":200000}`, Rejected},
		{429, `{"code":30046}`, Rejected},
		{401, `{"code":50027}`, Rejected},
		{404, `{"code":0}`, Rejected},

		// What stands in front of Discord.
		{403, ``, Unsure},
		{403, `<html>`, Unsure},
		{403, `{"code":40333}`, Unsure},
		{403, `{"error":"blocked"}`, Unsure},
		{403, `{"code":"blocked"}`, Unsure},
		{400, `<html>`, Unsure},
		{401, `<html>`, Unsure},
		{404, `not found`, Unsure},
	} {
		var counted []string
		requests := 0
		c := offline(t, -1, func(*http.Request) *canned {
			requests++
			return answer(test.status, test.body, "Location", "/elsewhere")
		}, func(cfg *Config) { cfg.OnError = func(kind string) { counted = append(counted, kind) } })
		e, ok := errors.AsType[*Error](say(t.Context(), c, 1))
		if !ok || e.Kind != test.want || strings.Contains(e.Error(), "bot-secret") {
			t.Errorf("%d %s: got %v, want %v and no token", test.status, test.body, e, test.want)
		}
		if requests != 1 || len(counted) != 1 || counted[0] != test.want.String() {
			t.Errorf("%d %s: %d requests, counted as %v", test.status, test.body, requests, counted)
		}
	}
}

func TestUnansweredRequestTimesOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := offline(t, 0, func(*http.Request) *canned { return nil })
		start := time.Now()
		err := c.Ping(t.Context())
		if KindOf(err) != Unsure || !errors.Is(err, context.DeadlineExceeded) || time.Since(start) != defaultTimeout {
			t.Errorf("got %v after %v", err, time.Since(start))
		}
	})
}

func TestABannedAddressSendsNothing(t *testing.T) {
	ask := map[string]func(context.Context, *Client) error{
		"a message": func(ctx context.Context, c *Client) error { return say(ctx, c, 1) },
		"a ping":    func(ctx context.Context, c *Client) error { return c.Ping(ctx) },
		"an answer": func(ctx context.Context, c *Client) error {
			i := &Interaction{ID: 1}
			i.open(ctx, c, "click-secret")
			return i.Reply(ctx, Message{Text: "hi"})
		},
	}
	for _, body := range []string{`<html>`, `{"code":0,"message":"You are being blocked"}`} {
		for first, meetBan := range ask {
			synctest.Test(t, func(t *testing.T) {
				var requests atomic.Int32
				c := offline(t, 0, func(*http.Request) *canned {
					if requests.Add(1) == 1 {
						return answer(429, body, "Retry-After", "600")
					}
					return sent()
				})
				equal(t, KindOf(meetBan(t.Context(), c)), Throttled)
				for _, request := range ask {
					equal(t, KindOf(request(t.Context(), c)), Throttled)
				}
				time.Sleep(10 * time.Minute)
				if n := requests.Load(); n != 1 {
					t.Errorf("%s met %s, and %d requests followed", first, body, n-1)
				}
				for _, request := range ask {
					equal(t, request(t.Context(), c), nil)
				}
			})
		}
	}
}
