package standintest

import (
	"fmt"
	"net/http/httptest"
	"strings"
	"testing"

	"turnkeeper/bot/internal/standin"
)

const smallSpec = `{"paths": {"/channels/{channel_id}/messages": {
	"parameters": [{"name": "channel_id", "in": "path", "schema": {"type": "string", "pattern": "^[0-9]+$"}}],
	"get": {"parameters": [{"name": "limit", "in": "query", "schema": {"type": "integer", "maximum": 100}}]},
	"post": {"requestBody": {"content": {"application/json": {"schema": {"properties": {"content": {"type": "string", "maxLength": 4000}}}}}}}
}}}`

func TestTheCheckCanFail(t *testing.T) {
	small, err := parseSpec([]byte(smallSpec))
	if err != nil {
		t.Fatal(err)
	}
	discords, err := sharedSpec()
	if err != nil {
		t.Fatal(err)
	}
	for name, s := range map[string]*spec{"small": small, "Discord's": discords} {
		t.Run(name, func(t *testing.T) {
			if s == nil {
				t.Skip(specVariable + " is not set")
			}
			for _, c := range []struct{ method, path, body, want string }{
				{"GET", "/channels/1/messages?limit=100", "", "<nil>"},
				{"POST", "/channels/1/messages", `{"content":"x"}`, "<nil>"},
				{"GET", "/channels/1/massages", "", "no such path"},
				{"PUT", "/channels/1/messages", "", "no such path"},
				{"GET", "/channels/one/messages", "", "channel_id"},
				{"GET", "/channels/1/messages?limit=101", "", "limit"},
				{"GET", "/channels/1/messages?limit=ten", "", "limit"},
				{"GET", "/channels/1/messages?limt=1", "", "limt"},
				{"GET", "/channels/1/messages", "{}", "no body"},
				{"POST", "/channels/1/messages", `{"content":"` + strings.Repeat("x", 4001) + `"}`, "/content"},
			} {
				got := fmt.Sprint(s.check(httptest.NewRequest(c.method, "/api/v9"+c.path, nil), []byte(c.body)))
				if !strings.Contains(got, c.want) {
					t.Errorf("%s %s: got %s, want %q", c.method, c.path, got, c.want)
				}
			}
		})
	}
}

// A recorder keeps the failures of a test that is meant to fail.
type recorder struct {
	testing.TB
	failures *[]string
}

func (r recorder) Errorf(format string, args ...any) {
	*r.failures = append(*r.failures, fmt.Sprintf(format, args...))
}

func TestViolationsFailTheTest(t *testing.T) {
	small, err := parseSpec([]byte(smallSpec))
	if err != nil {
		t.Fatal(err)
	}
	var failures []string
	t.Run("a bot with bugs", func(t *testing.T) {
		s := Start(recorder{t, &failures}, standin.Options{Check: small.check})
		for _, path := range []string{"/api/v9/gateway", "/api/v9/nowhere"} {
			resp, err := s.Client().Get(s.URL + path)
			if err != nil {
				t.Fatal(err)
			}
			_ = resp.Body.Close()
		}
	})
	if len(failures) != 2 || !strings.Contains(failures[0], string(standin.FailedCheck)) || !strings.Contains(failures[1], string(standin.UnknownRoute)) {
		t.Errorf("got the failures %q, want a failed check and an unknown route", failures)
	}
}
