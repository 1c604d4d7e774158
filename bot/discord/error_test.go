package discord

import (
	"context"
	"errors"
	"net/http"
	"strings"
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
		{403, ``, Forbidden},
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
		{404, `not found`, Rejected},
	} {
		var counted []string
		requests := 0
		c := offline(t, -1, func(*http.Request) *canned {
			requests++
			return answer(test.status, test.body, "Location", "/elsewhere")
		})
		c.onError = func(kind string) { counted = append(counted, kind) }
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
