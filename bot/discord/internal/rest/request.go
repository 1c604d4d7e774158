// Package rest makes one attempt at a request to Discord's API, within its rate
// limits, and says how it failed.
package rest

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
)

// Config says where the API is and how to use it. Every field must be set.
type Config struct {
	Token, URL string
	Transport  http.RoundTripper
	PerSecond  int            // negative for no limit
	Timeout    time.Duration  // of a request, and of a wait for a rate limit to lift
	OnFailure  func(*Failure) // not told of a request that was held back or cancelled
}

// A Client keeps one bot's rate limits. It is safe for concurrent use.
type Client struct {
	config  Config
	session *discordgo.Session // never opened, so the gateway cannot lock it
	pacer   *pacer
	buckets buckets
	ban     rateLimit // on the whole address
}

// New returns a client that has met no rate limit yet.
func New(config Config) *Client {
	session, _ := discordgo.New("Bot " + config.Token) // it cannot fail
	session.LogLevel = discordgo.LogError - 1          // its lines go to stderr, and can hold tokens
	session.ShouldRetryOnRateLimit, session.MaxRestRetries = false, 0
	return &Client{config: config, session: session, pacer: newPacer(config.PerSecond), buckets: buckets{routes: map[string]*bucket{}}}
}

// A Request is one call of the API.
type Request struct {
	Method, Path string
	Route        string // what Discord limits it by, if less than the path
	Body         any
	Files        []*discordgo.File
	Into         any    // receives the answer, if set
	Secret       string // a token in the path
}

// Do makes the request when the rate limits allow. It returns nil on success.
func (c *Client) Do(ctx context.Context, r Request) *Failure {
	bucket, leave, f := c.buckets.enter(ctx, r.Method+cmp.Or(r.Route, r.Path))
	if f != nil {
		return f
	}
	defer leave()
	if f := bucket.wait(ctx, c.config.Timeout); f != nil {
		return f
	}
	answered, f := c.pacer.take(ctx, c.config.Timeout)
	if f != nil {
		return f
	}
	header, f := c.DoNow(ctx, r)
	answered()

	if header.Get("X-RateLimit-Remaining") == "0" {
		bucket.extend(headerSeconds(header, "X-RateLimit-Reset-After"))
	}
	if f != nil && f.global {
		c.pacer.extend(f.RetryAfter)
	} else if f != nil {
		bucket.extend(f.RetryAfter)
	}
	return f
}

// DoNow makes a request that the rate limits do not count, unless the address is banned.
func (c *Client) DoNow(ctx context.Context, r Request) (http.Header, *Failure) {
	if left := c.ban.left(); left > 0 {
		return nil, Unsent(ctx, left)
	}
	header, f := c.roundTrip(ctx, r)
	if f == nil {
		return header, nil
	}
	if f.banned {
		c.ban.extend(f.RetryAfter)
	}
	for _, secret := range []string{c.config.Token, r.Secret} {
		if secret != "" {
			f.Detail = strings.ReplaceAll(f.Detail, secret, "[token]")
		}
	}
	if !errors.Is(f.Cause, context.Canceled) {
		c.config.OnFailure(f)
	}
	return header, f
}

func (c *Client) roundTrip(ctx context.Context, r Request) (http.Header, *Failure) {
	contentType, body, err := r.encode()
	if err != nil {
		return nil, &Failure{Refused: true, Detail: err.Error()}
	}
	ctx, cancel := context.WithTimeout(ctx, c.config.Timeout)
	defer cancel()

	// discordgo's errors hide the status or the headers, so they are noted on the way in.
	var status int
	var header http.Header
	client := &http.Client{
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Transport: transportFunc(func(req *http.Request) (*http.Response, error) {
			resp, err := c.config.Transport.RoundTrip(req)
			if err == nil {
				status, header = resp.StatusCode, resp.Header
			}
			return resp, err
		}),
	}
	// Its limiter sleeps through a cancelled context and never forgets a
	// bucket, so each request gets one to throw away.
	unlimited := discordgo.NewRatelimiter().LockBucket("")
	answer, err := c.session.RequestWithLockedBucket(r.Method, c.config.URL+r.Path, contentType, body, unlimited, 0,
		discordgo.WithClient(client), discordgo.WithContext(ctx))

	if status >= http.StatusMultipleChoices {
		return header, readFailure(status, header, answer)
	}
	if err == nil && r.Into != nil {
		err = json.Unmarshal(answer, r.Into)
	}
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		err = withURL.Err
	}
	if err != nil {
		return header, &Failure{Detail: err.Error(), Cause: ctx.Err()}
	}
	return header, nil
}

func (r Request) encode() (contentType string, body []byte, err error) {
	if r.Body == nil {
		return "", nil, nil
	}
	if len(r.Files) == 0 {
		body, err = json.Marshal(r.Body)
		return "application/json", body, err
	}
	return discordgo.MultipartBodyWithJSON(r.Body, r.Files)
}

type transportFunc func(*http.Request) (*http.Response, error)

func (f transportFunc) RoundTrip(req *http.Request) (*http.Response, error) { return f(req) }
