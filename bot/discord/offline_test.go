package discord

import (
	"context"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// offline returns a client whose requests are answered by serve, with no
// network, so that it can run on synctest's clock.
func offline(t *testing.T, perSecond int, serve func(*http.Request) *canned, tweaks ...func(*Config)) *Client {
	t.Helper()
	cfg := Config{Token: "bot-secret", APIURL: "http://127.0.0.1", RequestsPerSecond: perSecond}
	for _, tweak := range tweaks {
		tweak(&cfg)
	}
	c, err := New(cfg)
	if err != nil {
		t.Fatal(err)
	}
	c.transport.RegisterProtocol("http", transportFunc(func(r *http.Request) (*http.Response, error) {
		if resp := serve(r); resp != nil {
			return &http.Response{StatusCode: resp.status, Header: resp.header, Body: io.NopCloser(strings.NewReader(resp.body))}, nil
		}
		<-r.Context().Done()
		return nil, r.Context().Err()
	}))
	return c
}

// A canned response is never given if it is nil.
type canned struct {
	status int
	body   string
	header http.Header
}

func answer(status int, body string, header ...string) *canned {
	resp := &canned{status, body, http.Header{}}
	for pair := range slices.Chunk(header, 2) {
		resp.header.Set(pair[0], pair[1])
	}
	return resp
}

func sent() *canned { return answer(http.StatusOK, `{"id":"1"}`) }

func say(ctx context.Context, c *Client, channel int) error {
	_, err := c.Send(ctx, strconv.Itoa(channel), Message{Text: "hi"})
	return err
}

type transportFunc func(*http.Request) (*http.Response, error)

func (f transportFunc) RoundTrip(req *http.Request) (*http.Response, error) { return f(req) }
