package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"mime"
	"net/http"
	"net/url"
	"path"
	"strings"

	"github.com/bwmarrin/discordgo"
)

// A request is one call of the REST API.
type request struct {
	method, path string
	route        string // what Discord limits it by, if less than the path
	body         any
	files        []File
	into         any    // receives the answer, if set
	secret       string // a token in the path
}

func (c *Client) get(ctx context.Context, path string, into any) error {
	return c.call(ctx, request{method: http.MethodGet, path: path, into: into})
}

// call makes one attempt at a request, when the rate limits allow.
func (c *Client) call(ctx context.Context, r request) error {
	if r.route == "" {
		r.route = r.path
	}
	bucket, leave, err := c.buckets.enter(ctx, r.method+r.route)
	if err != nil {
		return err
	}
	defer leave()
	if err := bucket.wait(ctx, c.timeout); err != nil {
		return err
	}
	answered, err := c.pacer.take(ctx, c.timeout)
	if err != nil {
		return err
	}
	header, err := c.exchange(ctx, r)
	answered()

	if header.Get("X-RateLimit-Remaining") == "0" {
		bucket.extend(headerSeconds(header, "X-RateLimit-Reset-After"))
	}
	if e, ok := errors.AsType[*Error](err); ok {
		if e.global {
			c.pacer.extend(e.RetryAfter)
		} else {
			bucket.extend(e.RetryAfter)
		}
	}
	return err
}

// exchange makes one attempt at a request, now.
func (c *Client) exchange(ctx context.Context, r request) (http.Header, error) {
	if left := c.pacer.ban.left(); left > 0 {
		return nil, unsent(ctx, left)
	}
	header, e := c.roundTrip(ctx, r)
	if e == nil {
		return header, nil
	}
	if e.banned {
		c.pacer.ban.extend(e.RetryAfter)
	}
	for _, secret := range []string{c.token, r.secret} {
		if secret != "" {
			e.detail = strings.ReplaceAll(e.detail, secret, "[token]")
		}
	}
	if !errors.Is(e, context.Canceled) {
		c.onError(e.Kind.String())
	}
	return header, e
}

func (c *Client) roundTrip(ctx context.Context, r request) (http.Header, *Error) {
	contentType, body, err := r.encode()
	if err != nil {
		return nil, &Error{Kind: Rejected, detail: err.Error()}
	}
	ctx, cancel := context.WithTimeout(ctx, c.timeout)
	defer cancel()

	// discordgo's errors hide the status or the headers, so they are noted on the way in.
	var status int
	var header http.Header
	client := &http.Client{
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Transport: transportFunc(func(req *http.Request) (*http.Response, error) {
			resp, err := c.transport.RoundTrip(req)
			if err == nil {
				status, header = resp.StatusCode, resp.Header
			}
			return resp, err
		}),
	}
	// Its limiter sleeps through a cancelled context and never forgets a
	// bucket, so each request gets one to throw away.
	unlimited := discordgo.NewRatelimiter().LockBucket("")
	answer, err := c.rest.RequestWithLockedBucket(r.method, c.api+r.path, contentType, body, unlimited, 0,
		discordgo.WithClient(client), discordgo.WithContext(ctx))

	if status >= http.StatusMultipleChoices {
		return header, refusal(status, header, answer)
	}
	if err == nil && r.into != nil {
		err = json.Unmarshal(answer, r.into)
	}
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		err = withURL.Err
	}
	if err != nil {
		return header, &Error{Kind: Unsure, detail: err.Error(), cause: ctx.Err()}
	}
	return header, nil
}

func (r request) encode() (contentType string, body []byte, err error) {
	if r.body == nil {
		return "", nil, nil
	}
	if len(r.files) == 0 {
		body, err = json.Marshal(r.body)
		return "application/json", body, err
	}
	files := make([]*discordgo.File, len(r.files))
	for i, f := range r.files {
		files[i] = &discordgo.File{Name: f.Name, ContentType: mime.TypeByExtension(path.Ext(f.Name)), Reader: bytes.NewReader(f.Data)}
	}
	return discordgo.MultipartBodyWithJSON(r.body, files)
}

type transportFunc func(*http.Request) (*http.Response, error)

func (f transportFunc) RoundTrip(req *http.Request) (*http.Response, error) { return f(req) }
