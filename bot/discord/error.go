package discord

import (
	"errors"
	"net/http"
	"time"

	"turnkeeper/bot/discord/internal/rest"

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

	detail string
	cause  error // the context's error, if that ended the request
}

// errorOf returns nil for no failure.
func errorOf(f *rest.Failure) error {
	if f == nil {
		return nil
	}
	return &Error{Kind: classify(f), Code: f.Code, RetryAfter: f.RetryAfter, detail: f.Detail, cause: f.Cause}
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
	codeEntryPoint       = 50240
	codeNoSharedServer   = 50278
	codeReplyNeedsReader = 160002
	codeAutoMod          = 200000
)

func classify(f *rest.Failure) Kind {
	switch {
	case f.Throttled:
		return Throttled
	case !f.Refused:
		return Unsure
	}
	switch f.Code {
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
	switch f.Status {
	case http.StatusUnauthorized:
		return BadToken
	case http.StatusForbidden:
		return Forbidden
	}
	return Rejected
}
