package standin

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"unicode/utf8"
)

// A Violation is something the bot did that only a bug explains.
type Violation struct {
	Kind   ViolationKind
	Route  Route // empty on the gateway
	Detail string
}

// A ViolationKind sorts violations.
type ViolationKind string

// The kinds of violation. An answer that an injected fault made late, or that
// retries one which met a [Fault], is refused without being counted. Answering
// both copies of a repeated event does count.
const (
	Malformed    ViolationKind = "malformed"
	UnknownRoute ViolationKind = "unknown route"
	LateAnswer   ViolationKind = "late answer"
	SecondAnswer ViolationKind = "second answer"
	OverLimit    ViolationKind = "over a rate limit"
	FailedCheck  ViolationKind = "failed check" // see Options.Check
)

func (v Violation) String() string {
	where := string(v.Route)
	if where == "" {
		where = "gateway"
	}
	return fmt.Sprintf("%s: %s: %s", where, v.Kind, v.Detail)
}

// Violations returns the violations so far.
func (d *Discord) Violations() []Violation {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.Clone(d.violations)
}

// TakeViolations returns the violations so far and forgets them, for a test
// that causes some on purpose.
func (d *Discord) TakeViolations() []Violation {
	d.mu.Lock()
	defer d.mu.Unlock()
	taken := d.violations
	d.violations = nil
	return taken
}

func (d *Discord) violate(kind ViolationKind, route Route, detail string) {
	d.violations = append(d.violations, Violation{kind, route, detail})
}

// A code is one of Discord's JSON error codes, as a refusal that is nobody's
// bug. Those under 1000 are HTTP statuses for which Discord has no code.
type code int

const (
	codeUnauthorized   code = http.StatusUnauthorized
	codeNotFound       code = http.StatusNotFound
	codeUnavailable    code = http.StatusServiceUnavailable
	codeNoChannel      code = 10003
	codeNoServer       code = 10004
	codeNoMember       code = 10007
	codeNoMessage      code = 10008
	codeNoUser         code = 10013
	codeNoWebhook      code = 10015
	codeNoInteraction  code = 10062
	codeTooLarge       code = 40005
	codeForum          code = 40058
	codeAnswered       code = 40060
	codeEdge           code = 40333
	codeNoAccess       code = 50001
	codeNotAuthor      code = 50005
	codeEmpty          code = 50006
	codeClosedDMs      code = 50007
	codeNoPermission   code = 50013
	codeBadToken       code = 50027
	codeBadBody        code = 50035
	codeArchived       code = 50083
	codeBadJSON        code = 50109
	codeEntryPoint     code = 50240
	codeNoSharedServer code = 50278
	codeNoHistory      code = 160002
	codeLocked         code = 160005
	codeAutoMod        code = 200000
	codeNoUploads      code = 400001
)

var codes = map[code]struct {
	status int
	text   string
}{
	codeNoChannel:      {404, "Unknown Channel"},
	codeNoServer:       {404, "Unknown Guild"},
	codeNoMember:       {404, "Unknown Member"},
	codeNoMessage:      {404, "Unknown Message"},
	codeNoUser:         {404, "Unknown User"},
	codeNoWebhook:      {404, "Unknown Webhook"},
	codeNoInteraction:  {404, "Unknown interaction"},
	codeTooLarge:       {413, "Request entity too large"},
	codeForum:          {400, "Cannot send messages in a forum channel"},
	codeAnswered:       {400, "Interaction has already been acknowledged"},
	codeEdge:           {403, "internal network error"},
	codeNoAccess:       {403, "Missing Access"},
	codeNotAuthor:      {403, "Cannot edit a message authored by another user"},
	codeEmpty:          {400, "Cannot send an empty message"},
	codeClosedDMs:      {403, "Cannot send messages to this user"},
	codeNoPermission:   {403, "Missing Permissions"},
	codeBadToken:       {401, "Invalid Webhook Token"},
	codeBadBody:        {400, "Invalid Form Body"},
	codeArchived:       {400, "Thread is archived"},
	codeBadJSON:        {400, "The request body contains invalid JSON"},
	codeEntryPoint:     {400, "You cannot remove this app's Entry Point command in a bulk update operation"},
	codeNoSharedServer: {403, "Cannot send messages to this user due to having no mutual guilds"},
	codeNoHistory:      {400, "Cannot reply without permission to read message history"},
	codeLocked:         {403, "Thread is locked"},
	codeAutoMod:        {400, "Message was blocked by automatic moderation"},
	codeNoUploads:      {403, "Access to file uploads has been limited for this guild"},
}

func (c code) Error() string {
	if known, ok := codes[c]; ok {
		return known.text
	}
	return fmt.Sprintf("%d: %s", int(c), http.StatusText(int(c)))
}

// A bug is a refusal that is also a violation.
type bug struct {
	code   code
	kind   ViolationKind
	detail string
}

func (b bug) Error() string { return b.code.Error() + ": " + b.detail }
func (b bug) Unwrap() error { return b.code }

func malformed(format string, args ...any) error {
	return bug{codeBadBody, Malformed, fmt.Sprintf(format, args...)}
}

// refusal returns the status and body with which Discord reports err.
func refusal(err error) (int, object) {
	c, _ := errors.AsType[code](err)
	if known, ok := codes[c]; ok {
		return known.status, object{"code": int(c), "message": err.Error()}
	}
	return int(c), object{"code": 0, "message": err.Error()}
}

// decode reads JSON that has no field which v lacks.
func decode(data []byte, v any) error {
	dec := json.NewDecoder(bytes.NewReader(data))
	dec.DisallowUnknownFields()
	err := dec.Decode(v)
	switch {
	case err == nil && len(bytes.TrimSpace(data[dec.InputOffset():])) == 0:
		return nil
	case !json.Valid(data):
		return bug{codeBadJSON, Malformed, "the body is not JSON"}
	case errors.Is(err, codeBadBody):
		return err
	}
	return malformed("%v", err)
}

// A form keeps the first thing found wrong with a request's body.
type form struct{ err error }

func (f *form) require(ok bool, format string, args ...any) {
	if !ok && f.err == nil {
		f.err = malformed(format, args...)
	}
}

func (f *form) count(what string, n, least, most int) {
	if n < least || n > most {
		f.require(false, "%s has length %d, outside %d to %d", what, n, least, most)
	}
}

// text checks a string's length, and returns it.
func (f *form) text(what, s string, least, most int) int {
	n := length(s)
	f.count(what, n, least, most)
	return n
}

func length(s string) int { return utf8.RuneCountInString(s) }
