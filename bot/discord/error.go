package discord

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"
)

// A Kind sorts failed requests by what the caller should do next.
type Kind int

// The kinds of failure. Only after Unsure may the request have taken effect.
const (
	Unsure    Kind = iota // a server error, a network fault, a time-out, or a refusal that is not Discord's own
	Throttled             // refused by a rate limit, or given up while waiting for one
	BadToken
	Gone // no such channel or server
	Forbidden
	Locked
	Archived
	NoMessage
	NoDM
	Rejected // the request itself is unacceptable, and would be again
)

const tokenCure = "in Discord's developer portal, open the application's Bot page, press Reset Token and copy the new one"

var kinds = [...]struct{ name, words string }{
	Unsure:    {"unsure", "no proper answer came from Discord"},
	Throttled: {"throttled", "Discord's rate limit held the request back"},
	BadToken:  {"bad_token", "Discord does not accept the bot token: " + tokenCure},
	Gone:      {"gone", "the channel or server no longer exists"},
	Forbidden: {"forbidden", "the bot lacks a permission there"},
	Locked:    {"locked", "the thread is locked"},
	Archived:  {"archived", "the thread is archived"},
	NoMessage: {"no_message", "the message no longer exists"},
	NoDM:      {"no_dm", "that person cannot be sent a direct message"},
	Rejected:  {"rejected", "Discord refused the request"},
}

// String returns a name fit for a log field or a metric's label.
func (k Kind) String() string { return kinds[k].name }

// An Error is a failed request. Its text never holds a token.
type Error struct {
	Kind       Kind
	Code       int           // Discord's own error code, if it gave one
	RetryAfter time.Duration // when Throttled

	global bool // the rate limit covers every route
	banned bool // it covers the whole address, answers to interactions too
	detail string
	cause  error // the context's error, if that ended the request
}

func (e *Error) Error() string {
	return kinds[e.Kind].words + " (" + e.detail + ")"
}

func (e *Error) Unwrap() error { return e.cause }

// KindOf returns the kind of an [Error], and Unsure for any other.
func KindOf(err error) Kind {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Kind
	}
	return Unsure
}

func codeOf(err error) int {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Code
	}
	return 0
}

// Codes that discordgo has no name for.
const (
	codeTooManyOldEdits  = 30046
	codeEdge             = 40333 // the proxy in front of Discord, in Discord's JSON
	codeEntryPoint       = 50240
	codeNoSharedServer   = 50278
	codeReplyNeedsReader = 160002
	codeAutoMod          = 200000
)

// refusal reads a response that is no success. Its body may be anything, since
// the proxy in front of Discord answers too. That knows nothing of tokens or
// channels, so only a refusal with one of Discord's own codes is a verdict.
func refusal(status int, header http.Header, body []byte) *Error {
	const noCode = -1
	said := struct {
		Code       int             `json:"code"`
		Message    string          `json:"message"`
		Errors     json.RawMessage `json:"errors"`
		RetryAfter *float64        `json:"retry_after"`
		Global     bool            `json:"global"`
	}{Code: noCode}
	_ = json.Unmarshal(body, &said) // the status alone will do

	own := said.Code != noCode && said.Code != codeEdge
	e := &Error{Kind: classify(status, said.Code, own), Code: max(said.Code, 0), detail: "HTTP " + strconv.Itoa(status)}
	if e.Code != 0 {
		e.detail += fmt.Sprintf(", code %d: %s", e.Code, said.Message)
	}
	if len(said.Errors) > 0 {
		e.detail += " " + string(said.Errors)
	}
	if e.Kind == Throttled {
		// Discord's own limits always give retry_after; anything else blocks the whole address.
		e.banned = said.RetryAfter == nil
		if !e.banned {
			e.RetryAfter = seconds(*said.RetryAfter)
		}
		e.RetryAfter = cmp.Or(e.RetryAfter, headerSeconds(header, "Retry-After"), time.Second)
		e.global = e.banned || said.Global || header.Get("X-RateLimit-Global") != ""
	}
	return e
}

func classify(status, code int, own bool) Kind {
	switch {
	case code == codeTooManyOldEdits: // it can come as a 429, but an edit is not worth the wait
		return Rejected
	case status == http.StatusTooManyRequests:
		return Throttled
	case status < 400 || status >= 500 || !own:
		return Unsure
	}
	switch code {
	case discordgo.ErrCodeUnknownChannel, discordgo.ErrCodeUnknownGuild:
		return Gone
	case discordgo.ErrCodeMissingAccess, discordgo.ErrCodeMissingPermissions:
		return Forbidden
	case discordgo.ErrCodeThreadIsLocked:
		return Locked
	case discordgo.ErrCodePerformedOperationOnArchivedThread:
		return Archived
	case discordgo.ErrCodeUnknownMessage:
		return NoMessage
	case discordgo.ErrCodeCannotSendMessagesToThisUser, discordgo.ErrCodeOpeningDirectMessagesTooFast, codeNoSharedServer:
		return NoDM
	case discordgo.ErrCodeInvalidWebhookTokenProvided, codeAutoMod:
		return Rejected // whatever the status, neither the bot's token nor its permissions are at fault
	}
	switch status {
	case http.StatusUnauthorized:
		return BadToken
	case http.StatusForbidden:
		return Forbidden
	}
	return Rejected
}

func seconds(s float64) time.Duration { return time.Duration(max(s, 0) * float64(time.Second)) }

func headerSeconds(h http.Header, name string) time.Duration {
	s, _ := strconv.ParseFloat(h.Get(name), 64) // absent means none
	return seconds(s)
}
