package rest

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"time"
)

// A Failure is a request that did not succeed. If it is neither Throttled nor
// Refused, it may have taken effect all the same.
type Failure struct {
	Throttled    bool // by a rate limit, or given up while waiting for one
	Refused      bool // by Discord itself, or because it could not be encoded
	Status, Code int  // HTTP's and Discord's, where they were given
	RetryAfter   time.Duration
	Detail       string // never holds a token
	Cause        error  // the context's error, if that ended the request

	global bool // the rate limit covers every route
	banned bool // it covers the whole address, answers to interactions too
}

// Unsent is the failure of a request that was given up before it went out.
func Unsent(ctx context.Context, retryAfter time.Duration) *Failure {
	return &Failure{Throttled: true, RetryAfter: retryAfter, Detail: "it was not sent", Cause: ctx.Err()}
}

const (
	noCode              = -1
	codeTooManyOldEdits = 30046 // it can come as a 429, but an edit is not worth the wait
	codeEdge            = 40333 // the proxy in front of Discord, in Discord's JSON
)

// readFailure reads a response that is no success. Its body may be anything,
// since the proxy in front of Discord answers too. That knows nothing of tokens
// or channels, so only a response with one of Discord's own codes is a refusal.
func readFailure(status int, header http.Header, body []byte) *Failure {
	said := struct {
		Code       int             `json:"code"`
		Message    string          `json:"message"`
		Errors     json.RawMessage `json:"errors"`
		RetryAfter *float64        `json:"retry_after"`
		Global     bool            `json:"global"`
	}{Code: noCode}
	_ = json.Unmarshal(body, &said) // the status alone will do

	f := &Failure{Status: status, Code: max(said.Code, 0), Detail: "HTTP " + strconv.Itoa(status)}
	if f.Code != 0 {
		f.Detail += fmt.Sprintf(", code %d: %s", f.Code, said.Message)
	}
	if len(said.Errors) > 0 {
		f.Detail += " " + string(said.Errors)
	}
	if status != http.StatusTooManyRequests || f.Code == codeTooManyOldEdits {
		f.Refused = status >= 400 && status < 500 && said.Code != noCode && said.Code != codeEdge
		return f
	}
	// Discord's own limits always give retry_after; anything else blocks the whole address.
	f.Throttled, f.banned = true, said.RetryAfter == nil
	if !f.banned {
		f.RetryAfter = seconds(*said.RetryAfter)
	}
	f.RetryAfter = cmp.Or(f.RetryAfter, headerSeconds(header, "Retry-After"), time.Second)
	f.global = f.banned || said.Global || header.Get("X-RateLimit-Global") != ""
	return f
}

func seconds(s float64) time.Duration { return time.Duration(max(s, 0) * float64(time.Second)) }

func headerSeconds(h http.Header, name string) time.Duration {
	s, _ := strconv.ParseFloat(h.Get(name), 64) // absent means none
	return seconds(s)
}
