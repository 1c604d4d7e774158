//go:build unix

package e2e_test

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"turnkeeper/bot/internal/cast"
	"turnkeeper/bot/internal/standin"
)

func TestWholeGamesThroughNginx(t *testing.T) {
	needTLS(t)
	nginx, folder := findNginx(t), t.TempDir()
	var network *relay
	// At Discord's own heartbeat, a silent gateway would take a minute to notice.
	s := newSiteBehind(t, standin.Options{Heartbeat: 2 * time.Second}, "", func(s *site) string {
		network = s.newRelay(s.startNginx(nginx, folder), admitAll)
		return "https://" + network.address
	})
	bot := s.run()

	// Each game begins with clicks, and then a move is posted into the silence.
	var tables []*crowd
	var posts []func()
	for _, game := range []string{"spheres", "rigged", "doomsday"} {
		c := newCrowd(s, game, newTally())
		c.ways = []string{"click", "post"}
		user, chosen := c.nextMove()
		// In Doomsday only a pawn's stops are sure to be offered in public.
		for first := true; first || game == "doomsday" && !strings.HasPrefix(chosen.move, "move "); first = false {
			s.must(c.send(t.Context(), user, chosen, "click"))
			user, chosen = c.nextMove()
		}
		cast.Await(t, "a prod in #"+game, func() bool { return c.announced(chosen) })
		tables, posts = append(tables, c), append(posts, func() { s.must(c.send(t.Context(), user, chosen, "post")) })
	}
	network.loseAll()
	lost, sent := time.Now(), s.watchChannels()
	for _, post := range posts {
		post()
	}
	for _, c := range tables {
		cast.Await(t, "#"+c.Name+" to hear from the bot again", func() bool { return bot.alive() && len(sent(c.Channel)) > 0 })
	}
	t.Logf("play went on %v after the loss", time.Since(lost).Round(time.Second))

	var wg sync.WaitGroup
	for _, c := range tables {
		wg.Go(c.finish)
	}
	if wg.Wait(); t.Failed() {
		return
	}
	for _, c := range tables {
		if c.game != 1 || c.counts.get("played by click") == 0 || c.counts.get("played by post") == 0 {
			t.Errorf("#%s, game %d: want one game, by both clicks and posts:%v", c.Name, c.game, c.counts)
		}
		cast.Await(t, "the last message in #"+c.Name, func() bool { return recordsOn(sent(c.Channel)) == 1 })
		s.write("game.json", c.seen.JSON)
		s.launch(nil, "verify", "game.json").want(0, c.seen.Commitment)
		t.Logf("#%s:%v", c.Name, c.counts)
	}
	bot.signal(syscall.SIGTERM).want(0, "stopped")

	// The stand-in may have timed the session out by the time that the bot asks for it.
	if logins := s.Logins(); logins.Identifies > 2 || logins.Resumes == 0 {
		t.Errorf("got %+v, want a try at resuming after the loss, and at most one new session", logins)
	}
	requests, err := os.ReadFile(filepath.Join(folder, "access.log"))
	if s.must(err); !strings.Contains(string(requests), "HTTP/2.0 /api/") || strings.Contains(string(requests), "HTTP/1.1 /api/") {
		t.Errorf("REST did not keep to HTTP/2:\n%s", requests)
	}
}

// nextMove waits until somebody is to move, and chooses for them.
func (c *crowd) nextMove() (user string, chosen offer) {
	t := c.site.t
	cast.Await(t, "a turn in #"+c.Name, func() bool {
		var err error
		user, err = c.look(t.Context())
		c.site.must(err)
		return user != ""
	})
	chosen, err := c.choose(t.Context(), user)
	c.site.must(err)
	return user, chosen
}

// findNginx skips the test if there is none, unless REQUIRE_NGINX is set.
func findNginx(t *testing.T) string {
	onPath, _ := exec.LookPath("nginx") // Debian's is not on an ordinary user's PATH
	path, err := exec.LookPath(cmp.Or(os.Getenv("NGINX_BINARY"), onPath, "/usr/sbin/nginx"))
	if err != nil && os.Getenv("REQUIRE_NGINX") == "" {
		sayAloud("SKIPPED: the games through nginx. Install nginx, or set NGINX_BINARY to its path.")
		t.Skip(err)
	}
	if err != nil {
		t.Fatalf("REQUIRE_NGINX is set, and there is no nginx: %v", err)
	}
	return path
}

// Bodies stay in memory, since under root the worker is a user who cannot enter the test's folders.
const nginxConfig = `
daemon off;
pid nginx.pid;
lock_file nginx.lock;
error_log stderr warn;
events {}
http {
	client_body_temp_path body;
	proxy_temp_path proxy;
	fastcgi_temp_path fastcgi;
	scgi_temp_path scgi;
	uwsgi_temp_path uwsgi;
	log_format protocols '$server_protocol $uri $status';
	access_log access.log protocols;
	map $http_upgrade $connection_upgrade { default upgrade; '' close; }
	server {
		listen %s ssl http2;
		ssl_certificate %[2]q;
		ssl_certificate_key %[2]q;
		client_max_body_size 25m;
		client_body_buffer_size 25m;
		proxy_max_temp_file_size 0;
		location / {
			proxy_pass %s;
			proxy_http_version 1.1;
			proxy_set_header Host $http_host;
			proxy_set_header X-Forwarded-Proto $scheme;
			proxy_set_header Upgrade $http_upgrade;
			proxy_set_header Connection $connection_upgrade;
		}
	}
}
`

// startNginx puts nginx in front of the stand-in, with all its files in folder, and returns its address.
func (s *site) startNginx(path, folder string) string {
	behind := httptest.NewServer(s.public())
	s.t.Cleanup(behind.Close)

	// nginx inherits the socket, so no other test can take its port first, and
	// connections wait there until it is ready.
	listener := s.listen()
	defer listener.Close()
	socket, err := listener.File()
	s.must(err)
	defer socket.Close()

	config := filepath.Join(folder, "nginx.conf")
	s.must(os.WriteFile(config, fmt.Appendf(nil, nginxConfig, listener.Addr(), s.certificate.file, behind.URL), 0o600))
	nginx := exec.CommandContext(s.t.Context(), path, "-p", folder, "-c", config, "-e", "stderr")
	nginx.Env, nginx.ExtraFiles, nginx.Stderr = []string{"NGINX=3;"}, []*os.File{socket}, s.t.Output()
	nginx.Cancel = func() error { return nginx.Process.Signal(syscall.SIGTERM) } // a kill would leave its worker behind
	s.must(nginx.Start())
	s.t.Cleanup(func() {
		if err := nginx.Wait(); !errors.Is(err, context.Canceled) {
			s.t.Errorf("nginx did not last until it was stopped: %v", err)
		}
	})
	return listener.Addr().String()
}
