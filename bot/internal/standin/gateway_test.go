package standin_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"turnkeeper/bot/internal/standin"
)

func TestReadyThenServers(t *testing.T) {
	w := newWorld(t, standin.Options{})
	thread := w.AddChannel(standin.Channel{Parent: w.channel})
	w.AddChannel(standin.Channel{Parent: w.channel, Archived: true})
	post := must(w.Post(w.ann, thread, "hi"))
	c := w.identify(guilds, 0, 1)
	equal(t, "READY", c.next("READY").at("d.guilds.0.unavailable"), "true")
	f := c.next("GUILD_CREATE")
	equal(t, "server", []string{f.at("d.channels.0.last_message_id"), f.at("d.threads.#"), f.at("d.threads.0.last_message_id")}, []string{"", "1", post})
	c.send(`{"op":1,"d":2}`)
	c.next("op 11")
}

func TestShards(t *testing.T) {
	w := newWorld(t, standin.Options{Shards: 2, MaxConcurrency: 2, IdentifyWindow: time.Hour})
	other := w.AddServer(standin.Server{})
	first := w.identify(usualIntents, 0, 2)
	first.next("READY")
	equal(t, "connected with one of two", w.Connected(), false)
	second := w.identify(usualIntents, 1, 2)
	check(w.WaitConnected(w.ctx))
	second.next("READY")
	must(w.Post(w.ann, w.channel, "hi"))
	equal(t, "first shard", first.drain("d.id"), []string{other})
	equal(t, "second shard", second.drain("t"), []string{"GUILD_CREATE", "MESSAGE_CREATE"})
	a := w.do("GET /gateway/bot", "")
	equal(t, "shards, Identifies left", []string{a.at("shards"), a.at("session_start_limit.remaining")}, []string{"2", "998"})
	w.violated()

	w.identify(usualIntents, 0, 2).next("op 9")
	w.identify(usualIntents, 2, 2).next("close 4010")
	w.violated(standin.OverLimit, standin.Malformed)
}

func TestIdentifyLimitResetsTheToken(t *testing.T) {
	w := newWorld(t, standin.Options{IdentifyLimit: 1})
	w.connect(guilds)
	w.Advance(24 * time.Hour)
	w.connect(guilds)
	equal(t, "logins", w.Logins(), standin.Logins{Identifies: 2, IdentifiesToday: 1})
	w.identify(guilds, 0, 1).next("close 4004")
	w.expect("401 0", "GET /users/@me", "")
	w.violated(standin.OverLimit)
}

func TestGatewayRefusals(t *testing.T) {
	w := newWorld(t, standin.Options{})
	for payload, want := range map[string]string{
		`{"op":2,"d":{"token":"wrong","intents":1}}`:                 "close 4004",
		`{"op":2,"d":{"token":"` + w.Token() + `","intents":2}}`:     "close 4014",
		`{"op":2,"d":{"token":"` + w.Token() + `"}}`:                 "close 4013",
		`{"op":6,"d":{"token":"` + w.Token() + `","session_id":""}}`: "op 9",
		`{"op":3,"d":{}}`:                    "close 4003",
		`{"op":1,"d":"` + chars(4096) + `"}`: "close 4002",
	} {
		c := w.dial()
		c.next("op 10")
		c.send("%s", payload)
		c.next(want)
	}
	w.violated(standin.Malformed, standin.Malformed)

	for _, header := range []http.Header{
		{"Origin": {"http://elsewhere.invalid"}},
		{"Origin": {"http://elsewhere.invalid"}, "Host": {"elsewhere.invalid"}},
	} {
		_, resp, _ := new(websocket.Dialer).Dial(w.gatewayURL(), header)
		check(resp.Body.Close())
		equal(t, fmt.Sprint(header), resp.StatusCode, http.StatusForbidden)
	}
}

func TestTheWorldSendsItsEvents(t *testing.T) {
	w := newWorld(t, standin.Options{})
	c := w.connect(usualIntents)
	told := func(want ...string) {
		t.Helper()
		equal(t, "events", c.drain("t"), want)
	}
	thread := w.AddChannel(standin.Channel{Parent: w.channel})
	w.Advance(7 * 24 * time.Hour)
	told("THREAD_CREATE", "THREAD_UPDATE")
	id := must(w.Post(w.ann, thread, "hi"))
	check(w.EditPost(w.ann, thread, id, "ho"))
	check(w.DeletePost(w.ann, thread, id))
	told("THREAD_UPDATE", "MESSAGE_CREATE", "MESSAGE_UPDATE", "MESSAGE_DELETE")

	w.SetBotPermissions(w.channel, 0)
	must(w.Post(w.ann, thread, "unseen"))
	w.SetLocked(thread, true)
	w.RemoveMember(w.server, w.bob)
	told("CHANNEL_UPDATE")
	w.SetBotPermissions(w.server, standin.Administrator)
	told("GUILD_ROLE_UPDATE", "THREAD_LIST_SYNC")

	w.SetServerDown(w.server, true)
	w.SetServerDown(w.server, false)
	w.SetBotInServer(w.server, false)
	must(w.Post(w.ann, w.channel, "unseen"))
	w.SetBotInServer(w.server, true)
	equal(t, "unavailable", c.drain("d.unavailable"), []string{"true", "false", "", ""})
	w.DeleteChannel(w.channel)
	told("CHANNEL_DELETE")
}

func TestMessageContent(t *testing.T) {
	w := newWorld(t, standin.Options{})
	c := w.connect(usualIntents)
	equal(t, "flags", w.do("GET /applications/@me", "").at("flags"), fmt.Sprint(1<<19))
	w.SetMessageContent(false)
	c.next("close 4014")
	w.identify(usualIntents, 0, 1).next("close 4014")
	equal(t, "flags", w.do("GET /oauth2/applications/@me", "").at("flags"), "0")

	c = w.connect(guilds | guildMessages)
	mention := "<@" + w.Bot().ID + ">"
	must(w.Post(w.ann, w.channel, "hidden"))
	must(w.Post(w.ann, w.channel, mention))
	must(w.Reply(w.ann, w.channel, w.say(hello), "a reply"))
	equal(t, "content", c.drain("d.content"), []string{"", mention, "hello", "a reply"})
}

func TestResume(t *testing.T) {
	const seq = 2 // READY and one server
	for name, c := range map[string]struct {
		interrupt func(*world, *conn)
		resumes   bool
	}{
		"dropped":   {func(w *world, c *conn) { w.BreakGateway(standin.Drop); c.next("close 1006") }, true},
		"silent":    {func(w *world, _ *conn) { w.BreakGateway(standin.Silence) }, true},
		"op 7":      {func(w *world, c *conn) { w.BreakGateway(standin.Reconnect); c.next("op 7") }, true},
		"4000":      {func(w *world, c *conn) { w.BreakGateway(standin.CloseWith(4000)); c.next("close 4000") }, true},
		"4009":      {func(w *world, c *conn) { w.BreakGateway(standin.CloseWith(4009)); c.next("close 4009") }, false},
		"op 9":      {func(w *world, c *conn) { w.BreakGateway(standin.InvalidSession); c.next("op 9") }, false},
		"too long":  {func(w *world, _ *conn) { w.BreakGateway(standin.Drop); w.Advance(6 * time.Minute) }, false},
		"too much":  {func(w *world, _ *conn) { w.BreakGateway(standin.Drop); w.say(hello) }, false},
		"an outage": {func(w *world, c *conn) { w.SetGatewayDown(true); c.next("close 1006"); w.Heal() }, true},
		"goodbye": {func(w *world, c *conn) {
			check(c.ws.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(1000, "")))
			check(w.Flush(w.ctx))
		}, false},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, standin.Options{ReplayLimit: 2})
			old := w.connect(usualIntents)
			c.interrupt(w, old)
			equal(t, "connected", w.Connected(), false)
			first, second := w.say(hello), w.say(hello)
			again := old.resume(seq)
			if !c.resumes {
				again.next("op 9")
				return
			}
			check(w.WaitConnected(w.ctx))
			equal(t, "replay", again.drain("d.id"), []string{first, second, ""})
			equal(t, "frames on the old connection", len(old.frames), 0)
		})
	}
}

func TestBrokenHandshakes(t *testing.T) {
	w := newWorld(t, standin.Options{})
	w.BreakNext(1, standin.AtHello, standin.Reconnect)
	w.BreakNext(1, standin.AtIdentify, standin.CloseWith(4011))
	w.BreakNext(1, standin.AtResume, standin.InvalidSession)
	w.dial().next("op 7")
	w.identify(guilds, 0, 1).next("close 4011")
	c := w.connect(guilds).resume(2)
	c.next("op 9")
	c.send(`{"op":2,"d":{"token":%q,"intents":1}}`, w.Token())
	c.next("READY")
}

func TestMisdelivery(t *testing.T) {
	w := newWorld(t, standin.Options{})
	c := w.connect(usualIntents)
	w.MisdeliverNext(1, "MESSAGE_CREATE", standin.Lose)
	w.MisdeliverNext(2, "", standin.Hold)
	w.OnEvent(func(standin.Event) standin.Fate { return standin.Repeat })
	for _, text := range []string{"a", "b", "c", "d"} {
		must(w.Post(w.ann, w.channel, text))
	}
	equal(t, "events", c.drain("d.content"), []string{"d", "d", "c", "b"})
}

func TestMessagesComeInPiecesUnlessShapedOtherwise(t *testing.T) {
	w := newWorld(t, standin.Options{})
	login := func() (pings, size int) {
		ws, resp, err := new(websocket.Dialer).Dial(w.gatewayURL(), nil)
		check(err)
		check(resp.Body.Close())
		defer ws.Close()
		ws.SetPingHandler(func(string) error { pings++; return nil })
		check(ws.WriteJSON(map[string]any{"op": 2, "d": map[string]any{"token": w.Token(), "intents": 0}}))
		for range 2 { // Hello and READY
			_, message, err := ws.ReadMessage()
			check(err)
			equal(t, "JSON", json.Valid(message), true)
			size = len(message)
		}
		return pings, size
	}
	pings, plain := login()
	equal(t, "pings by default", pings, 1)

	for _, padding := range []int{0, 1000, 1 << 20} { // each way to write a frame's length
		w.ShapeMessages(func(int, string) standin.Shape {
			return standin.Shape{Pieces: 5, Padding: padding, Takes: time.Millisecond}
		})
		pings, size := login()
		equal(t, "pings and size", []int{pings, size}, []int{8, plain + padding})
	}
}

func TestNullData(t *testing.T) {
	w := newWorld(t, standin.Options{})
	c := w.connect(guilds)
	w.SendNull(0, "GUILD_CREATE")
	w.SendNull(10, "")
	equal(t, "event", c.next("GUILD_CREATE").at("d"), "")
	equal(t, "Hello", c.next("op 10").at("d"), "")
}

func TestDMsNeedTheirIntentAndGoToTheFirstShard(t *testing.T) {
	w := newWorld(t, standin.Options{Shards: 2, MaxConcurrency: 2})
	first, second := w.identify(directMessages, 0, 2), w.identify(directMessages, 1, 2)
	first.next("READY")
	second.next("READY")
	first.drain("t")
	second.drain("t")
	must(w.Post(w.ann, w.DMChannel(w.ann), "hi"))
	event := first.next("MESSAGE_CREATE")
	equal(t, "text, which needs no Message Content, and server", []string{event.at("d.content"), event.at("d.guild_id")}, []string{"hi", ""})
	equal(t, "the second shard's events", len(second.drain("t")), 0)

	w = newWorld(t, standin.Options{})
	without := w.connect(usualIntents)
	must(w.Post(w.ann, w.DMChannel(w.ann), "hi"))
	equal(t, "events without the intent", len(without.drain("t")), 0)
}
