package discord

import (
	"io"
	"net/http"
	"strings"
	"testing"
	"time"
)

func TestTokenAndURLAsPeoplePasteThem(t *testing.T) {
	for _, token := range []string{"a.B-c_d", " a.B-c_d\r\n", `"a.B-c_d"`, "Bot a.B-c_d", ` 'bot  a.B-c_d' `, `Bot "a.B-c_d"`} {
		for _, url := range []string{"http://127.0.0.1/api", " http://127.0.0.1/api/ ", "http://127.0.0.1/api/v10", "http://127.0.0.1/api/v9/"} {
			c, err := New(Config{Token: token, APIURL: url})
			if err != nil {
				t.Fatalf("%q at %q: %v", token, url, err)
			}
			var got []string
			c.transport.RegisterProtocol("http", transportFunc(func(r *http.Request) (*http.Response, error) {
				got = []string{c.gateway.Token, r.Header.Get("Authorization"), r.URL.String()}
				return nil, io.EOF
			}))
			_ = c.Ping(t.Context())
			equal(t, got, []string{"a.B-c_d", "Bot a.B-c_d", "http://127.0.0.1/api/v10/users/@me"})
		}
	}
}

func TestBadConfigurationIsNamed(t *testing.T) {
	for _, test := range []struct{ token, url, want string }{
		{"", "http://127.0.0.1", "no bot token"},
		{`"Bot "`, "http://127.0.0.1", "no bot token"},
		{"secret half", "http://127.0.0.1", "stray character"},
		{"secret…", "http://127.0.0.1", "stray character"},
		{"secret", "", "no address"},
		{"secret", "127.0.0.1/api", "no address"},
		{"secret", "ws://127.0.0.1", "no address"},
	} {
		_, err := New(Config{Token: test.token, APIURL: test.url})
		if err == nil || !strings.Contains(err.Error(), test.want) || strings.Contains(err.Error(), "secret") {
			t.Errorf("%q at %q: got %v, want %q and no token", test.token, test.url, err, test.want)
		}
	}
}

func TestInviteAsksForWhatIsUsed(t *testing.T) {
	const want = "https://discord.com/oauth2/authorize?client_id=42&scope=bot+applications.commands&permissions=274878008320" // bits 10, 11, 15, 16, 38
	if got := (App{ID: "42"}).InviteURL(); got != want {
		t.Errorf("got %s", got)
	}
}

func TestTimeOf(t *testing.T) {
	want := time.Date(2015, 1, 2, 0, 0, 0, 7e6, time.UTC)
	if got := TimeOf(86_400_007<<22 | 12345); !got.Equal(want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
