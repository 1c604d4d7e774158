package standin_test

import (
	"testing"
	"time"

	"turnkeeper/bot/internal/standin"
)

func TestFaults(t *testing.T) {
	const broken = "no answer"
	wait := 1500 * time.Millisecond
	for name, c := range map[string]struct {
		fault                         standin.Fault
		outcome, retry, header, scope string
		sent                          int
	}{
		"route":         {standin.RateLimited(wait), "429", "1.5", "2", "user", 0},
		"global":        {standin.GloballyLimited(wait), "429", "1.5", "2", "global", 0},
		"edge":          {standin.EdgeLimited(wait), "429", "", "2", "", 0},
		"server":        {fault: standin.ServerError(502), outcome: "502"},
		"after success": {fault: standin.ErrorAfterSuccess(500), outcome: "500", sent: 1},
		"AutoMod":       {fault: standin.AutoMod(), outcome: "400 200000"},
		"refused":       {fault: standin.Refused(429, 30046), outcome: "429 30046"},
		"cut":           {fault: standin.Cut(), outcome: broken},
		"lost reply":    {fault: standin.LostReply(), outcome: broken, sent: 1},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, standin.Options{})
			w.FailNext(1, standin.Request{Route: standin.CreateMessage}, c.fault)
			w.expect("200", "GET /users/@me", "")
			a, err := w.try(w.ctx, sendTo(w.channel), hello)
			outcome := a.outcome()
			if err != nil {
				outcome = broken
			}
			equal(t, "answer", []string{outcome, a.at("retry_after"), a.header.Get("Retry-After"), a.header.Get("X-RateLimit-Scope")},
				[]string{c.outcome, c.retry, c.header, c.scope})
			equal(t, "messages", len(w.Messages("", w.channel)), c.sent)
			w.say(hello)
		})
	}
}

func TestTheTransportCannotHideAnOutage(t *testing.T) {
	w := newWorld(t, standin.Options{})
	w.expect("200", "GET /users/@me", "") // leaves a connection to reuse
	w.SetRESTDown(true)
	_, err := w.try(w.ctx, "GET /users/@me", "")
	equal(t, "failed, requests", []any{err != nil, w.Requests(standin.Request{})}, []any{true, 2})
	w.SetRESTDown(false)
	w.expect("200", "GET /users/@me", "")
}

func TestHealEndsAHang(t *testing.T) {
	w := newWorld(t, standin.Options{})
	arrived, failed := make(chan standin.Request), make(chan error)
	w.OnRequest(func(r standin.Request) standin.Fault { arrived <- r; return standin.Hang() })
	go func() {
		_, err := w.try(w.ctx, sendTo(w.channel), hello)
		failed <- err
	}()
	equal(t, "request", <-arrived, standin.Request{Route: standin.CreateMessage, Channel: w.channel})
	w.Heal()
	equal(t, "failed, and not by the test's timeout", <-failed != nil && w.ctx.Err() == nil, true)
	w.say(hello)
	equal(t, "messages", len(w.Messages("", w.channel)), 1)
}

func TestGlobalLimitSparesInteractions(t *testing.T) {
	w, c := withBot(t, standin.Options{GlobalLimit: 1})
	_, to := c.host()
	for w.do("GET /users/@me", "").at("global") != "true" {
		continue
	}
	w.expect("204", to.callback, reply)
	w.violated(standin.OverLimit)
}
