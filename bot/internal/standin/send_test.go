package standin_test

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"turnkeeper/bot/internal/standin"
)

func chars(n int) string { return strings.Repeat("é", n) }

// repeat joins n copies of item, each with its index in place of #.
func repeat(n int, item string) string {
	items := make([]string, n)
	for i := range items {
		items[i] = strings.ReplaceAll(item, "#", strconv.Itoa(i))
	}
	return strings.Join(items, ",")
}

func row(components string) string {
	return `{"components":[{"type":1,"components":[` + components + `]}]}`
}

const (
	button = `{"type":2,"style":1,"label":"Go","custom_id":"b#"}`
	menu   = `{"type":3,"custom_id":"m","options":[{"label":"A","value":"a"}]}`
)

func TestEachLimitIsExact(t *testing.T) {
	text := func(format string) func(int) string {
		return func(n int) string { return fmt.Sprintf(format, chars(n)) }
	}
	many := func(format, item string) func(int) string {
		return func(n int) string { return fmt.Sprintf(format, repeat(n, item)) }
	}
	for name, c := range map[string]struct {
		limit int
		body  func(int) string
	}{
		"content":     {2000, text(`{"content":"%s"}`)},
		"nonce":       {25, text(`{"content":"x","nonce":"%s"}`)},
		"title":       {256, text(`{"embeds":[{"title":"%s"}]}`)},
		"description": {4096, text(`{"embeds":[{"description":"%s"}]}`)},
		"footer":      {2048, text(`{"embeds":[{"footer":{"text":"%s"}}]}`)},
		"field":       {1024, text(`{"embeds":[{"fields":[{"name":"n","value":"%s"}]}]}`)},
		"all embeds":  {2000, text(`{"embeds":[{"description":"` + chars(4000) + `"},{"description":"%s"}]}`)},
		"embeds":      {10, many(`{"embeds":[%s]}`, `{"title":"t"}`)},
		"fields":      {25, many(`{"embeds":[{"fields":[%s]}]}`, `{"name":"n","value":"v"}`)},
		"rows":        {5, many(`{"components":[%s]}`, `{"type":1,"components":[`+button+`]}`)},
		"buttons":     {5, many(row("%s"), button)},
		"label":       {80, text(row(`{"type":2,"style":1,"custom_id":"b","label":"%s"}`))},
		"custom_id":   {100, text(row(`{"type":2,"style":1,"label":"Go","custom_id":"%s"}`))},
		"options":     {25, many(row(`{"type":3,"custom_id":"m","options":[%s]}`), `{"label":"A","value":"#"}`)},
		"value":       {100, text(row(`{"type":3,"custom_id":"m","options":[{"label":"A","value":"%s"}]}`))},
		"placeholder": {150, text(row(`{"type":3,"custom_id":"m","placeholder":"%s","options":[{"label":"A","value":"a"}]}`))},
		"mentions":    {100, many(`{"content":"x","allowed_mentions":{"users":[%s]}}`, `"1#"`)},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, standin.Options{})
			w.say(c.body(c.limit))
			w.violated()
			w.expect("400 50035", sendTo(w.channel), c.body(c.limit+1))
			w.violated(standin.Malformed)
			equal(t, "messages", len(w.Messages("", w.channel)), 1)
		})
	}
}

func TestMalformedMessages(t *testing.T) {
	w := newWorld(t, standin.Options{})
	for body, outcome := range map[string]string{
		`{}`:                                         "400 50006",
		`{"content":" \n"}`:                          "400 50006",
		`{"content":"x"`:                             "400 50109",
		`{"content":"x"}}`:                           "400 50109",
		`{"content":1}`:                              "400 50035",
		`{"content":"x","contnet":"x"}`:              "400 50035",
		`{"embeds":[{"title":"x","colour":1}]}`:      "400 50035",
		`{"embeds":[{}]}`:                            "400 50035",
		`{"content":"x","flags":64}`:                 "400 50035",
		`{"content":"x","attachments":[{"id":"0"}]}`: "400 50035",
		`{"content":"x","allowed_mentions":{"parse":["users"],"users":["1"]}}`: "400 50035",
		`{"content":"x","allowed_mentions":{"parse":["here"]}}`:                "400 50035",
		row(``):                                  "400 50035",
		row(button + "," + button):               "400 50035",
		row(button + "," + menu):                 "400 50035",
		row(`{"type":2,"style":1,"label":"Go"}`): "400 50035",
	} {
		equal(t, body, w.do(sendTo(w.channel), body).outcome(), outcome)
		w.violated(standin.Malformed)
	}
	w.expect("404 0", "DELETE /channels/"+w.channel, "")
	w.violated(standin.UnknownRoute)
}

func TestTokenAndHost(t *testing.T) {
	w := newWorld(t, standin.Options{})
	status := func(path, token, host string) int {
		r := must(http.NewRequest(http.MethodGet, w.URL+"/api/v10"+path, nil))
		r.Header.Set("Authorization", token)
		r.Host = host
		resp, err := http.DefaultClient.Do(r)
		check(err)
		defer resp.Body.Close()
		return resp.StatusCode
	}
	equal(t, "right token", status("/users/@me", "Bot "+w.Token(), ""), 200)
	equal(t, "wrong token", status("/users/@me", "Bot wrong", ""), 401)
	equal(t, "no scheme", status("/users/@me", w.Token(), ""), 401)
	w.violated()
	equal(t, "a Host that would lead the client away", status("/gateway", "", "elsewhere.invalid"), 400)
	w.violated(standin.Malformed)
}

func TestFilesAndEdits(t *testing.T) {
	w := newWorld(t, standin.Options{})
	const withAlt = `{"content":"x","components":[{"type":1,"components":[` + button + `]}],"attachments":[{"id":"0","description":"A board"}]}`
	edit := "PATCH /channels/" + w.channel + "/messages/" + w.expect("200", sendTo(w.channel), withAlt, []byte("png")).at("id")
	file := w.last().Attachments[0]
	equal(t, "file", file, standin.Attachment{ID: file.ID, Name: "board.png", Alt: "A board", Size: 3, Data: []byte("png")})

	w.expect("200", edit, `{"components":null}`, []byte("more"))
	m := w.last()
	equal(t, "content, rows, files, edited", []any{m.Content, len(m.Rows), len(m.Attachments), m.Edited}, []any{"x", 0, 2, true})
	w.expect("200", edit, `{"attachments":[{"id":"`+file.ID+`"}]}`)
	equal(t, "kept", w.last().Attachments, []standin.Attachment{file})
	w.violated()

	w.expect("400 50006", edit, `{"content":"","attachments":[]}`)
	w.expect("413 40005", sendTo(w.channel), hello, make([]byte, 10<<20+1))
	w.expect("403 50005", "PATCH /channels/"+w.channel+"/messages/"+must(w.Post(w.ann, w.channel, "mine")), hello)
	w.violated(standin.Malformed, standin.Malformed, standin.Malformed)
}

func TestForgetting(t *testing.T) {
	w := newWorld(t, standin.Options{DiscardFiles: true, KeepMessages: 2})
	w.say(hello)
	w.say(hello)
	w.expect("200", sendTo(w.channel), hello, []byte("png"))
	file := w.last().Attachments[0]
	equal(t, "messages, size, bytes", []int{len(w.Messages("", w.channel)), file.Size, len(file.Data)}, []int{2, 3, 0})
}

func TestNonce(t *testing.T) {
	w := newWorld(t, standin.Options{})
	const body = `{"content":"x","nonce":"n","enforce_nonce":true}`
	first := w.say(body)
	w.Advance(3*time.Minute - 1)
	equal(t, "a repeat", w.say(body), first)
	w.Advance(1)
	second := w.say(body)
	equal(t, "messages", len(w.Messages("", w.channel)), 2)
	equal(t, "time in the id", int64(must(strconv.ParseUint(second, 10, 64))>>22)+1420070400000, w.Now().UnixMilli())
	check(w.DeletePost(w.ann, w.channel, second))
	w.expect("404 10008", sendTo(w.channel), body)
	w.say(`{"content":"x","nonce":"n"}`)
}

func TestPings(t *testing.T) {
	w := newWorld(t, standin.Options{})
	role, stranger := w.AddRole(w.server, standin.Role{Name: "Hosts"}), w.AddUser(standin.User{Username: "eve"})
	post := must(w.Post(w.bob, w.channel, "hi"))
	content := fmt.Sprintf(`"content":"<@!%s> <@%s> <@&%s> @here"`, w.ann, stranger, role)
	reply := `,"message_reference":{"message_id":"` + post + `"}`
	for rest, want := range map[string]standin.Pings{
		``:                                 {Users: []string{w.ann}, Roles: []string{role}, Everyone: true},
		`,"allowed_mentions":{"parse":[]}`: {},
		`,"allowed_mentions":{"users":["` + w.ann + `","` + w.bob + `"]}`: {Users: []string{w.ann}},
		reply + `,"allowed_mentions":{}`:                                  {},
		reply + `,"allowed_mentions":{"replied_user":true}`:               {Users: []string{w.bob}},
	} {
		w.say("{" + content + rest + "}")
		equal(t, rest, w.last().Pinged, want)
	}
	w.expect("200", "PATCH /channels/"+w.channel+"/messages/"+w.say(hello), "{"+content+"}")
	equal(t, "an edit", w.last().Pinged, standin.Pings{})
	w.SetBotPermissions(w.channel, standin.Usual&^standin.MentionEveryone)
	w.say("{" + content + "}")
	equal(t, "without Mention Everyone", w.last().Pinged, standin.Pings{Users: []string{w.ann}})
}

func TestRefusalsThatAreNoBug(t *testing.T) {
	w := newWorld(t, standin.Options{})
	thread := w.AddChannel(standin.Channel{Parent: w.channel, Name: "side", ArchiveAfter: time.Hour})
	forum := w.AddChannel(standin.Channel{Server: w.server, Name: "forum", Kind: standin.Forum})
	reply := `{"content":"x","message_reference":{"message_id":"1"%s}}`
	without := func(p standin.Permissions) { w.SetBotPermissions(w.channel, standin.Usual&^p) }

	w.expect("400 50035", sendTo(w.channel), fmt.Sprintf(reply, ""))
	w.say(fmt.Sprintf(reply, `,"fail_if_not_exists":false`))
	without(standin.ReadMessageHistory)
	w.expect("400 160002", sendTo(w.channel), fmt.Sprintf(reply, ""))
	without(standin.ViewChannel)
	w.expect("403 50001", sendTo(thread), hello)
	without(standin.AttachFiles | standin.EmbedLinks)
	w.expect("403 50013", sendTo(thread), hello, []byte("png"))
	w.expect("403 50013", sendTo(thread), `{"embeds":[{"title":"t"}]}`)
	without(standin.SendMessagesInThreads)
	w.expect("403 50013", sendTo(thread), hello)
	without(standin.SendMessages)
	w.expect("403 50013", sendTo(w.channel), hello)

	edit := "PATCH /channels/" + thread + "/messages/" + w.expect("200", sendTo(thread), hello).at("id")
	w.Advance(time.Hour)
	w.expect("400 50083", edit, hello)
	w.expect("200", sendTo(thread), hello)
	w.expect("200", edit, hello)
	w.SetLocked(thread, true)
	w.expect("403 160005", sendTo(thread), hello)

	private := w.AddChannel(standin.Channel{Parent: w.channel, Kind: standin.PrivateThread})
	w.expect("403 50001", sendTo(private), hello)
	w.SetBotInThread(private, true)
	w.expect("200", sendTo(private), hello)
	w.DeleteChannel(w.channel)
	w.expect("404 10003", "GET /channels/"+thread, "")

	w.expect("400 40058", sendTo(forum), hello)
	post := w.AddForumPost(w.ann, forum, "A game", "Who is in?")
	equal(t, "a post's first message", w.Messages("", post)[0].ID, post)
	w.expect("200", sendTo(post), hello)
	w.SetServerDown(w.server, true)
	w.expect("503 0", sendTo(post), hello)
	w.SetBotInServer(w.server, false)
	w.expect("403 50001", sendTo(post), hello)
	w.expect("404 10004", "GET /guilds/"+w.server+"/members/"+w.ann, "")
}

func TestDMsAndMembers(t *testing.T) {
	w := newWorld(t, standin.Options{})
	member := "GET /guilds/" + w.server + "/members/" + w.ann
	equal(t, "nick", w.expect("200", member, "").at("nick"), "Annie")
	dm := w.expect("200", "POST /users/@me/channels", `{"recipient_id":"`+w.ann+`"}`).at("id")
	w.expect("200", sendTo(dm), hello)
	w.SetDMsClosed(w.ann, true)
	w.expect("403 50007", sendTo(dm), hello)
	w.RemoveMember(w.server, w.ann)
	w.expect("403 50278", sendTo(dm), hello)
	w.expect("404 10007", member, "")
	equal(t, "DMs", []int{len(w.DMs(w.ann)), len(w.DMs(w.bob))}, []int{1, 0})
}

func TestHistory(t *testing.T) {
	w := newWorld(t, standin.Options{})
	var ids []string
	for i := range 5 {
		ids = append(ids, must(w.Post(w.ann, w.channel, strconv.Itoa(i))))
	}
	w.say(`{"content":"5","nonce":"n"}`)
	list := "GET /channels/" + w.channel + "/messages?"
	page := func(query string) (text string) {
		a := w.expect("200", list+query, "")
		for i := range must(strconv.Atoi(a.at("#"))) {
			for _, field := range []string{"content", "member", "guild_id", "nonce"} {
				text += a.at(fmt.Sprint(i, ".", field))
			}
		}
		return text
	}
	equal(t, "all", page(""), "543210")
	equal(t, "newest", page("limit=2"), "54")
	equal(t, "after", page("limit=2&after="+ids[0]), "21")
	equal(t, "after no message", page("limit=2&after=0"), "10")
	equal(t, "before", page("limit=2&before="+ids[3]), "21")
	w.SetMessageContent(false)
	equal(t, "without Message Content", page(""), "5")
	w.SetBotPermissions(w.channel, standin.Usual&^standin.ReadMessageHistory)
	equal(t, "without Read Message History", page(""), "")
	equal(t, "requests", w.Requests(standin.Request{Route: standin.ListMessages, Channel: w.channel}), 7)
	equal(t, "requests of any route", w.Requests(standin.Request{}), 8)
	w.violated()
	w.expect("400 50035", list+"limit=101", "")
	w.expect("400 50035", list+"before=1&after=1", "")
	w.violated(standin.Malformed, standin.Malformed)
}

func TestObserve(t *testing.T) {
	w := newWorld(t, standin.Options{})
	var seen []string
	stop := w.Observe(func(c standin.Change) { seen = append(seen, string(c.Kind)+" "+c.Message.Content) })
	id := must(w.Post(w.bob, w.channel, "one"))
	equal(t, "another's edit fails", w.EditPost(w.ann, w.channel, id, "no") != nil, true)
	check(w.EditPost(w.bob, w.channel, id, "two"))
	check(w.DeletePost(w.bob, w.channel, id))
	stop()
	w.say(hello)
	equal(t, "changes", seen, []string{"created one", "edited two", "deleted two"})
}
