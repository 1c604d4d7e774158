package standin_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"turnkeeper/bot/internal/standin"
	"turnkeeper/bot/internal/standin/standintest"
)

const (
	guilds         = 1 << 0
	guildMessages  = 1 << 9
	directMessages = 1 << 12
	messageContent = 1 << 15
	usualIntents   = guilds | guildMessages | messageContent
)

var noon = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)

// A world is a server with one channel and two people, of whom Ann manages it.
type world struct {
	*standintest.Server
	t                         testing.TB
	ctx                       context.Context
	server, channel, ann, bob string
}

func newWorld(t testing.TB, opts standin.Options) *world {
	opts.Clock = standin.Frozen(noon)
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	w := &world{Server: standintest.Start(t, opts), t: t, ctx: ctx}
	w.server = w.AddServer(standin.Server{Name: "Games"})
	w.channel = w.AddChannel(standin.Channel{Server: w.server, Name: "table"})
	w.ann, w.bob = w.AddUser(standin.User{Username: "ann"}), w.AddUser(standin.User{Username: "bob"})
	w.SetMember(w.server, standin.Member{User: w.ann, Nick: "Annie", Permissions: standin.ManageServer})
	w.SetMember(w.server, standin.Member{User: w.bob})
	return w
}

func equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func must[T any](v T, err error) T {
	check(err)
	return v
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

// A doc is decoded JSON.
type doc struct{ v any }

// at follows a path such as "d.options.0.name", and gives "" for what is missing.
func (d doc) at(path string) string {
	v := d.v
	for key := range strings.SplitSeq(path, ".") {
		switch node := v.(type) {
		case map[string]any:
			v = node[key]
		case []any:
			v = nil
			if key == "#" {
				v = len(node)
			}
			for i, item := range node {
				if key == fmt.Sprint(i) {
					v = item
				}
			}
		default:
			v = nil
		}
	}
	if v == nil {
		return ""
	}
	return fmt.Sprint(v)
}

type answer struct {
	doc
	status int
	header http.Header
}

// outcome is the status with any error code: "200", or "403 50013".
func (a answer) outcome() string { return strings.TrimSpace(fmt.Sprint(a.status, " ", a.at("code"))) }

// try makes a request such as "GET /gateway" as the bot.
func (w *world) try(ctx context.Context, request, body string, files ...[]byte) (answer, error) {
	method, path, _ := strings.Cut(request, " ")
	data, kind := bytes.NewBufferString(body), "application/json"
	if len(files) > 0 {
		data.Reset()
		parts := multipart.NewWriter(data)
		check(parts.WriteField("payload_json", body))
		for i, file := range files {
			must(must(parts.CreateFormFile(fmt.Sprintf("files[%d]", i), "board.png")).Write(file))
		}
		check(parts.Close())
		kind = parts.FormDataContentType()
	}
	r := must(http.NewRequestWithContext(ctx, method, w.URL+"/api/v9"+path, data))
	r.Header.Set("Authorization", "Bot "+w.Token())
	r.Header.Set("Content-Type", kind)
	resp, err := w.Client().Do(r)
	if err != nil {
		return answer{}, err
	}
	defer resp.Body.Close()
	a := answer{status: resp.StatusCode, header: resp.Header}
	dec := json.NewDecoder(bytes.NewReader(must(io.ReadAll(resp.Body))))
	dec.UseNumber()
	_ = dec.Decode(&a.v) // some answers are meant not to be JSON
	return a, nil
}

func (w *world) do(request, body string, files ...[]byte) answer {
	return must(w.try(w.ctx, request, body, files...))
}

func (w *world) expect(outcome, request, body string, files ...[]byte) answer {
	w.t.Helper()
	a := w.do(request, body, files...)
	if a.outcome() != outcome {
		w.t.Errorf("%s: got %s (%s), want %s", request, a.outcome(), a.at("message"), outcome)
	}
	return a
}

func sendTo(channel string) string { return "POST /channels/" + channel + "/messages" }

const hello = `{"content":"hello"}`

func (w *world) say(body string) string {
	w.t.Helper()
	return w.expect("200", sendTo(w.channel), body).at("id")
}

func (w *world) last() standin.Message {
	all := w.Messages("", w.channel)
	return all[len(all)-1]
}

// violated takes the violations, which must be of these kinds. Whether the
// schema objects as well depends on the environment.
func (w *world) violated(want ...standin.ViolationKind) {
	w.t.Helper()
	var got []standin.ViolationKind
	for _, v := range w.TakeViolations() {
		if v.Kind != standin.FailedCheck || len(want) == 0 {
			got = append(got, v.Kind)
		}
	}
	equal(w.t, "violations", got, want)
}

// A conn is a bare connection to the gateway.
type conn struct {
	w       *world
	ws      *websocket.Conn
	frames  chan doc // a close is {"close": code}
	session string
}

func (w *world) gatewayURL() string {
	return "ws" + strings.TrimPrefix(w.URL, "http") + "/gateway/?v=9&encoding=json"
}

func (w *world) dial() *conn {
	ws, resp, err := new(websocket.Dialer).Dial(w.gatewayURL(), nil)
	check(err)
	check(resp.Body.Close())
	w.t.Cleanup(func() { _ = ws.Close() })
	c := &conn{w: w, ws: ws, frames: make(chan doc, 4096)}
	go func() {
		for {
			_, r, err := ws.NextReader()
			if err != nil {
				code := websocket.CloseAbnormalClosure
				if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
					code = closed.Code
				}
				c.frames <- doc{map[string]any{"close": code}}
				return
			}
			var f doc
			dec := json.NewDecoder(r)
			dec.UseNumber()
			if dec.Decode(&f.v) == nil {
				c.frames <- f
			}
		}
	}()
	return c
}

func (c *conn) send(format string, args ...any) {
	check(c.ws.WriteMessage(websocket.TextMessage, fmt.Appendf(nil, format, args...)))
}

func name(f doc) string {
	switch {
	case f.at("close") != "":
		return "close " + f.at("close")
	case f.at("t") != "":
		return f.at("t")
	}
	return "op " + f.at("op")
}

// next reads a frame, which must be the one named: "READY", "op 9" or "close 4004".
func (c *conn) next(want string) doc {
	c.w.t.Helper()
	select {
	case f := <-c.frames:
		if name(f) != want {
			c.w.t.Fatalf("got %s, want %s", name(f), want)
		}
		return f
	case <-c.w.ctx.Done():
		c.w.t.Fatalf("no %s came", want)
		return doc{}
	}
}

// drain returns the value at path in each event that has not been read.
func (c *conn) drain(path string) (values []string) {
	check(c.w.Flush(c.w.ctx))
	for len(c.frames) > 0 {
		values = append(values, (<-c.frames).at(path))
	}
	return values
}

func (w *world) identify(intents, shard, shards int) *conn {
	c := w.dial()
	c.next("op 10")
	c.send(`{"op":2,"d":{"token":%q,"intents":%d,"shard":[%d,%d]}}`, w.Token(), intents, shard, shards)
	return c
}

// connect returns a session that has read its READY and its servers.
func (w *world) connect(intents int) *conn {
	c := w.identify(intents, 0, 1)
	c.session = c.next("READY").at("d.session_id")
	c.drain("t")
	return c
}

func (c *conn) resume(seq int) *conn {
	again := c.w.dial()
	again.session = c.session
	again.next("op 10")
	again.send(`{"op":6,"d":{"token":%q,"session_id":%q,"seq":%d}}`, c.w.Token(), c.session, seq)
	return again
}
