// Package discord translates between the bot's types and Discord's. It sends
// through internal/rest and listens through internal/gateway, which keep from the
// program whatever in discordgo can hang, lose an event, flood Discord or leak a token.
package discord

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"sync/atomic"
	"time"

	"turnkeeper/bot/discord/internal/gateway"
	"turnkeeper/bot/discord/internal/rest"
)

const (
	globalRate     = 50 // requests a second that Discord allows a bot
	defaultTimeout = 15 * time.Second
)

// Config says where Discord is and how to behave there.
type Config struct {
	Token, APIURL string
	Log           *slog.Logger

	// RequestsPerSecond is never exceeded in any one second. Zero means
	// Discord's limit, and a negative number no limit.
	RequestsPerSecond int

	// OnError, if set, is told the [Kind] of each failed request, and
	// "gateway" for each connection lost. Calls can be concurrent.
	OnError func(kind string)

	// Backoff is the unit of every wait between gateway connections, the five
	// that Discord wants between new sessions included. Zero means a second.
	Backoff time.Duration

	// Timeout bounds a request, a wait for a rate limit to lift, the gateway's
	// handshake, its silence after a heartbeat, and how long a connection for
	// requests is used without a sign of life. Zero means 15 seconds.
	Timeout time.Duration
}

// A Client is one bot's connection. It is safe for concurrent use.
type Client struct {
	log       *slog.Logger
	rest      *rest.Client
	transport *http.Transport // for requests
	gateway   *gateway.Client

	app        atomic.Pointer[App]
	readsPosts atomic.Bool
}

// New checks the configuration. It sends nothing.
func New(cfg Config) (*Client, error) {
	token, err := cleanToken(cfg.Token)
	if err != nil {
		return nil, err
	}
	api, err := cleanURL(cfg.APIURL)
	if err != nil {
		return nil, err
	}
	onError, timeout := cfg.OnError, cmp.Or(cfg.Timeout, defaultTimeout)
	if onError == nil {
		onError = func(string) {}
	}
	c := &Client{log: cmp.Or(cfg.Log, slog.New(slog.DiscardHandler)), transport: restTransport(timeout)}
	c.rest = rest.New(rest.Config{
		Token: token, URL: api, Transport: c.transport, PerSecond: cmp.Or(cfg.RequestsPerSecond, globalRate), Timeout: timeout,
		OnFailure: func(f *rest.Failure) { onError(classify(f).String()) },
	})
	c.gateway = &gateway.Client{
		Token: token, Log: c.log, Transport: newTransport(timeout), Backoff: cmp.Or(cfg.Backoff, time.Second), Timeout: timeout,
		ReadsPosts: &c.readsPosts,
		Ask:        c.askGateway,
		IsBadToken: func(err error) bool { return KindOf(err) == BadToken },
		OnLost:     func() { onError("gateway") },
	}
	c.app.Store(&App{})
	return c, nil
}

func (c *Client) call(ctx context.Context, r rest.Request) error { return errorOf(c.rest.Do(ctx, r)) }

func (c *Client) get(ctx context.Context, path string, into any) error {
	return c.call(ctx, rest.Request{Method: http.MethodGet, Path: path, Into: into})
}

// Background returns a context whose requests wait behind all others, and use
// the full rate when there are no others.
func Background(ctx context.Context) context.Context { return rest.Background(ctx) }

var (
	pastedToken = regexp.MustCompile(`^[\s"']*(?i:bot\s[\s"']*)?([!#-&(-~]*)[\s"']*$`)
	urlEnding   = regexp.MustCompile(`(/v\d+)?/*$`)
)

func cleanToken(pasted string) (string, error) {
	match := pastedToken.FindStringSubmatch(pasted)
	switch {
	case match == nil:
		return "", errors.New("the bot token has a space or a stray character in it: " + tokenCure)
	case match[1] == "":
		return "", errors.New("there is no bot token: " + tokenCure)
	}
	return match[1], nil
}

func cleanURL(typed string) (string, error) {
	base := urlEnding.ReplaceAllString(strings.TrimSpace(typed), "")
	u, err := url.Parse(base)
	if err != nil || u.Host == "" || u.RawQuery != "" || u.Fragment != "" || (u.Scheme != "https" && u.Scheme != "http") {
		return "", fmt.Errorf("%q is no address for Discord's API: it should look like https://discord.com/api", typed)
	}
	return base + "/v10", nil
}

// An App is what Discord knows of this bot.
type App struct {
	ID, BotID, Name string
	ReadsPosts      bool // the Message Content switch in the developer portal
	Shards          int
}

// Hello checks the token and learns who the bot is. It must come before any
// other call.
func (c *Client) Hello(ctx context.Context) (App, error) {
	const messageContent = 1<<18 | 1<<19 // granted to a verified app, switched on for another

	var bot wireUser
	if err := c.get(ctx, "/users/@me", &bot); err != nil {
		return App{}, err
	}
	var app struct {
		ID    string `json:"id"`
		Flags uint64 `json:"flags"`
	}
	if err := c.get(ctx, "/oauth2/applications/@me", &app); err != nil {
		return App{}, err
	}
	g, err := c.askGateway(ctx)
	if err != nil {
		return App{}, err
	}
	self := App{ID: app.ID, BotID: bot.ID, Name: bot.Username, ReadsPosts: app.Flags&messageContent != 0, Shards: g.Shards}
	c.app.Store(&self)
	c.readsPosts.Store(self.ReadsPosts)
	return self, nil
}

// ReadsPosts reports whether posts come with their text. It turns false if the
// Message Content switch is turned off while the bot runs.
func (c *Client) ReadsPosts() bool { return c.readsPosts.Load() }

// Ping makes the cheapest request there is, to learn whether requests work.
func (c *Client) Ping(ctx context.Context) error {
	return c.get(ctx, "/users/@me", nil)
}
