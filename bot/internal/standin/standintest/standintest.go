// Package standintest serves a stand-in for Discord to a test, and fails the
// test if the bot does what only a bug explains.
//
// When the environment variable DISCORD_OPENAPI names Discord's openapi.json,
// from github.com/discord/discord-api-spec, every request is also checked
// against it.
package standintest

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"turnkeeper/bot/internal/standin"
)

// A Server is a stand-in that listens on loopback.
type Server struct {
	*standin.Discord
	URL string // such as http://127.0.0.1:41234, without /api

	web *httptest.Server
}

// Start serves a new stand-in until the test ends, and then reports its
// violations. Start the bot afterwards, so that its cleanup runs first.
func Start(tb testing.TB, opts standin.Options) *Server {
	tb.Helper()
	spec, err := sharedSpec()
	if err != nil {
		tb.Fatalf("%s: %v", specVariable, err)
	}
	if spec != nil && opts.Check == nil {
		opts.Check = spec.check
	}
	d := standin.New(opts)
	web := httptest.NewServer(d)
	tb.Cleanup(func() {
		d.Close()
		web.Close()
		for _, v := range d.Violations() {
			tb.Errorf("Discord would not have this: %v", v)
		}
	})
	return &Server{Discord: d, URL: web.URL, web: web}
}

// Client returns a client that sends every request to the stand-in, whatever
// host it names.
func (s *Server) Client() *http.Client {
	return &http.Client{Transport: redirect{s.web.Listener.Addr().String(), s.web.Client().Transport}}
}

type redirect struct {
	host string
	next http.RoundTripper
}

func (t redirect) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.URL.Scheme, r.URL.Host, r.Host = "http", t.host, t.host
	return t.next.RoundTrip(r)
}
