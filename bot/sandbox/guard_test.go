package sandbox

import (
	"context"
	"net"
	"net/http"
	"os"
	"strings"
	"testing"
)

func TestItListensOnLoopbackAlone(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer taken.Close()
	for address, want := range map[string]string{
		":0":                  "not a loopback address",
		"0.0.0.0:0":           "not a loopback address",
		"[::]:0":              "not a loopback address",
		"localhost.invalid:0": "use --listen 127.0.0.1:0",
		"8080":                "as in --listen 127.0.0.1:8080",
		taken.Addr().String(): "Choose another port with --listen",
		"LocalHost:0":         "",
	} {
		l, err := listen(address)
		if err == nil {
			must(t, l.Close())
		}
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", address, err, want)
		}
	}
}

func TestAnotherOriginCanNeitherDriveNorReadIt(t *testing.T) {
	s := start(t)
	const post = "/api/send?as=ann&in=lounge"
	for _, c := range []struct{ method, path, header string }{
		{http.MethodPost, post, "Sec-Fetch-Site: cross-site"},
		{http.MethodPost, post, "Sec-Fetch-Site: same-site"}, // another port of this machine
		{http.MethodPost, post, "Origin: http://elsewhere.invalid"},
		{http.MethodPost, post, "Origin: null"},
		{http.MethodPost, post, "Host: rebound.invalid:8080"},
		{http.MethodGet, "/api/view", "Host: 127.0.0.1.rebound.invalid"},
		{http.MethodGet, "/", "Host: localhost.rebound.invalid"},
	} {
		if got := s.fetch(c.method, c.path, `{"text": "hello"}`, c.header); got.status != http.StatusForbidden {
			t.Errorf("%+v: status %d", c, got.status)
		}
	}
	if got := s.fetch(http.MethodGet, post, `{"text": "hello"}`); got.status != http.StatusMethodNotAllowed {
		t.Errorf("an action by GET: status %d", got.status)
	}
	if posted := s.view("ann/lounge").Scene.Messages; len(posted) > 0 {
		t.Errorf("a refused request posted %+v", posted)
	}

	for _, path := range []string{"/", "/page/main.js", "/api/view", s.last("ann/spheres").Files[0].URL} {
		got := s.fetch(http.MethodGet, path, "", "Host: localhost:9000", "Origin: http://elsewhere.invalid")
		policy := got.header.Get("Content-Security-Policy")
		if got.status != http.StatusOK || got.header.Get("Access-Control-Allow-Origin") != "" ||
			got.header.Get("Cross-Origin-Resource-Policy") != "same-origin" || got.header.Get("X-Content-Type-Options") != "nosniff" ||
			!strings.Contains(policy, "default-src 'none'") || !strings.Contains(policy, "frame-ancestors 'none'") {
			t.Errorf("%s: status %d, %v", path, got.status, got.header)
		}
	}
	for _, path := range []string{"/api/v10/gateway", "/gateway"} {
		if got := s.fetch(http.MethodGet, path, ""); got.status != http.StatusNotFound {
			t.Errorf("the stand-in's %s is on the page's port: status %d", path, got.status)
		}
	}
}

func TestBadRequests(t *testing.T) {
	s := start(t)
	for _, c := range []struct {
		path, body string
		status     int
	}{
		{"/api/send?as=zed&in=lounge", `{"text": "hello"}`, http.StatusNotFound},
		{"/api/send?as=ann&in=attic", `{"text": "hello"}`, http.StatusNotFound},
		{"/api/send?as=ann&in=lounge", `hello`, http.StatusBadRequest},
		{"/api/send?as=ann&in=lounge", `{"text": "` + strings.Repeat("a", maxRequest) + `"}`, http.StatusBadRequest},
		{"/api/wind?as=ann&in=lounge", `{"hours": -1}`, http.StatusBadRequest},
		{"/api/wind?as=ann&in=lounge", `{"hours": 9999999}`, http.StatusBadRequest},
	} {
		if got := s.fetch(http.MethodPost, c.path, c.body); got.status != c.status {
			t.Errorf("%s %.40s: status %d, want %d", c.path, c.body, got.status, c.status)
		}
	}
}

func TestItLeavesNothingBehind(t *testing.T) {
	temp := t.TempDir()
	t.Setenv("TMPDIR", temp)
	t.Setenv("TMP", temp)
	folders := func() int {
		entries, _ := os.ReadDir(temp)
		return len(entries)
	}
	ctx, stop := context.WithCancel(t.Context())
	during := 0
	must(t, Run(ctx, "127.0.0.1:0", testOptions(t), func(string) {
		during = folders()
		stop()
	}))
	// The context has ended, so this one is stopped as it starts.
	must(t, Run(ctx, "127.0.0.1:0", testOptions(t), func(string) { t.Error("a stopped sandbox is ready") }))
	if during != 1 || folders() != 0 {
		t.Errorf("%d folders while it ran, and %d afterwards", during, folders())
	}
}
