package standin

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"
)

// A Route is a method and a path under /api/v9 or /api/v10.
type Route string

// The routes that the stand-in serves. AnyRoute matches all of them.
const (
	AnyRoute            Route = ""
	GetGateway          Route = "GET /gateway"
	GetGatewayBot       Route = "GET /gateway/bot"
	GetSelf             Route = "GET /users/@me"
	GetApplication      Route = "GET /applications/@me"
	GetOAuthApplication Route = "GET /oauth2/applications/@me"
	GetCommands         Route = "GET /applications/{application}/commands"
	PutCommands         Route = "PUT /applications/{application}/commands"
	GetChannel          Route = "GET /channels/{channel}"
	ListMessages        Route = "GET /channels/{channel}/messages"
	CreateMessage       Route = "POST /channels/{channel}/messages"
	EditMessage         Route = "PATCH /channels/{channel}/messages/{message}"
	DeleteMessage       Route = "DELETE /channels/{channel}/messages/{message}"
	CreateDM            Route = "POST /users/@me/channels"
	GetMember           Route = "GET /guilds/{server}/members/{user}"
	Callback            Route = "POST /interactions/{interaction}/{token}/callback"
	EditOriginal        Route = "PATCH /webhooks/{application}/{token}/messages/@original"
	FollowUp            Route = "POST /webhooks/{application}/{token}"
)

// ofInteraction reports whether an interaction's token stands in for the bot's
// on this route, which also frees it from the global limit.
func (r Route) ofInteraction() bool { return r == Callback || r == EditOriginal || r == FollowUp }

// A Request is a REST request as counts and faults see it. As a pattern, its
// empty fields match anything.
type Request struct {
	Route   Route
	Channel string // the one in the path, or the interaction's
}

func (pattern Request) matches(r Request) bool {
	return (pattern.Route == AnyRoute || pattern.Route == r.Route) && (pattern.Channel == "" || pattern.Channel == r.Channel)
}

// Requests counts the requests so far that match a pattern, refused or not.
func (d *Discord) Requests(pattern Request) int {
	d.mu.Lock()
	defer d.mu.Unlock()
	if pattern.Route != AnyRoute {
		return d.requests[pattern]
	}
	n := 0
	for route := range d.handlers() {
		n += d.requests[Request{route, pattern.Channel}]
	}
	return n
}

// A handler runs under the lock. It returns the body, or nil for 204.
type handler func(*call) (any, error)

func (d *Discord) handlers() map[Route]handler {
	return map[Route]handler{
		GetGateway:          d.getGateway,
		GetGatewayBot:       d.getGatewayBot,
		GetSelf:             func(*call) (any, error) { return d.bot, nil },
		GetApplication:      d.getApplication,
		GetOAuthApplication: d.getApplication,
		GetCommands:         d.getCommands,
		PutCommands:         d.putCommands,
		GetChannel:          d.getChannel,
		ListMessages:        d.listMessages,
		CreateMessage:       d.createMessage,
		EditMessage:         d.editMessage,
		DeleteMessage:       d.deleteMessage,
		CreateDM:            d.createDM,
		GetMember:           d.getMember,
		Callback:            d.callback,
		EditOriginal:        d.editOriginal,
		FollowUp:            d.followUp,
	}
}

func (d *Discord) newMux() *http.ServeMux {
	mux := http.NewServeMux()
	for route, h := range d.handlers() {
		method, path, _ := strings.Cut(string(route), " ")
		for _, version := range []string{"v9", "v10"} {
			mux.HandleFunc(method+" /api/"+version+path, func(w http.ResponseWriter, r *http.Request) { d.serveREST(w, r, route, h) })
		}
	}
	mux.HandleFunc("/api/", func(w http.ResponseWriter, r *http.Request) {
		d.mu.Lock()
		d.violate(UnknownRoute, Route(r.Method+" "+r.URL.Path), "the stand-in serves no such route")
		d.mu.Unlock()
		writeRefusal(w, codeNotFound)
	})
	mux.HandleFunc("GET "+gatewayPath, d.serveGateway)
	mux.HandleFunc("GET "+gatewayPath+"/", d.serveGateway)
	return mux
}

func (d *Discord) serveREST(w http.ResponseWriter, r *http.Request, route Route, h handler) {
	c := d.readCall(w, r, route)
	if d.opts.Check != nil && c.unreadable == nil {
		c.failedCheck = d.opts.Check(r, c.payload)
	}
	fault := d.admit(c)
	if fault.instead != nil {
		fault.instead(w, c)
		return
	}
	body, err := d.handle(c, h)
	switch {
	case fault.after != nil:
		fault.after(w, c)
	case err != nil:
		writeRefusal(w, err)
	case body == nil:
		w.WriteHeader(http.StatusNoContent)
	default:
		writeJSON(w, http.StatusOK, body)
	}
}

// admit counts a request and returns the fault that it meets, if any.
func (d *Discord) admit(c *call) Fault {
	d.mu.Lock()
	request := Request{c.route, c.PathValue("channel")}
	if in, ok := d.interactions.get(c.PathValue("token"), time.Now()); ok {
		c.interaction, request.Channel = in, in.channel.ID
	}
	d.requests[Request{Route: c.route}]++
	if request.Channel != "" {
		d.requests[request]++
	}
	if c.failedCheck != nil {
		d.violate(FailedCheck, c.route, c.failedCheck.Error())
	}
	c.healed = d.faults.healed
	fault, hook := d.nextFault(request), d.faults.onRequest
	d.mu.Unlock()

	if fault.none() && hook != nil {
		fault = hook(request)
	}
	if !fault.none() && c.interaction != nil {
		c.interaction.disturbed.Store(true)
	}
	return fault
}

// overGlobalLimit counts a request against the limit, and returns a 429 if it is over.
func (d *Discord) overGlobalLimit(route Route) Fault {
	if d.opts.GlobalLimit == 0 || route.ofInteraction() {
		return Fault{}
	}
	wait := d.global.take(d.opts.GlobalLimit, time.Second)
	if wait == 0 {
		return Fault{}
	}
	d.violate(OverLimit, route, fmt.Sprintf("more than %d requests in a second", d.opts.GlobalLimit))
	return GloballyLimited(wait)
}

func (d *Discord) handle(c *call, h handler) (body any, err error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	token, isBot := strings.CutPrefix(c.Header.Get("Authorization"), "Bot ")
	switch {
	case c.route != GetGateway && !c.route.ofInteraction() && (!isBot || !d.validToken(token)):
		err = codeUnauthorized
	case c.unreadable != nil:
		err = c.unreadable
	default:
		body, err = h(c)
	}
	if b, ok := errors.AsType[bug](err); ok {
		d.violate(b.kind, c.route, b.Error())
	}
	return body, err
}

func (d *Discord) validToken(token string) bool { return token == d.opts.Token && !d.tokenReset }

func writeRefusal(w http.ResponseWriter, err error) {
	status, body := refusal(err)
	writeJSON(w, status, body)
}

func writeJSON(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // fails only when the client has gone
}
