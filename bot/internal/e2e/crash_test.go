//go:build unix

package e2e_test

import (
	"context"
	"flag"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"turnkeeper/bot/internal/cast"
	"turnkeeper/bot/internal/standin"
	"turnkeeper/store"
)

var kills = flag.Int("kills", 6, "how many times TestKilledInMidPlay kills the bot")

// Short enough that the bot can often be kept down for longer.
const nonceLife = 300 * time.Millisecond

func TestKilledInMidPlay(t *testing.T) {
	s := newSite(t, standin.Options{NonceLife: nonceLife, IdentifyLimit: 10 * *kills}, "")
	sent := s.watchChannels()
	counts := newTally()
	var tables []*crowd
	for _, name := range []string{"spheres 1", "spheres 2", "rigged 1", "rigged 2", "doomsday 1", "doomsday 2"} {
		tables = append(tables, newCrowd(s, name, counts))
	}

	for kill := range *kills {
		if kill%6 == 4 {
			bot := s.start("run")
			time.Sleep(rand.N(60 * time.Millisecond))
			bot.signal(syscall.SIGKILL)
			counts.add("kills while starting")
			continue
		}
		s.playUntilKilled(tables, counts)
		if counts.add("kills in play"); kill%3 == 0 {
			time.Sleep(nonceLife)
			counts.add("outages longer than a nonce")
		}
		if t.Failed() {
			t.FailNow()
		}
	}

	bot := s.run()
	var wg sync.WaitGroup
	for _, c := range tables {
		wg.Go(c.finish)
	}
	if wg.Wait(); t.Failed() {
		t.FailNow()
	}
	for _, c := range tables {
		cast.Await(t, "the last message in #"+c.Name, func() bool { return recordsOn(sent(c.Channel)) >= c.game })
	}
	bot.signal(syscall.SIGTERM).want(0)

	data, err := store.Open(filepath.Join(s.folder, "turnkeeper.db"), store.Options{})
	s.must(err)
	defer data.Close()
	for _, c := range tables {
		s.wantEachOnceInOrder(c.Name, sent(c.Channel), s.toldLines(data, c))
		counts.addMany("messages", len(sent(c.Channel)))
	}
	t.Log(counts)
}

// playUntilKilled kills the bot soon after a random number of moves have been sent.
func (s *site) playUntilKilled(tables []*crowd, counts *tally) {
	bot := s.run()
	life, end := context.WithCancel(s.t.Context())
	var wg sync.WaitGroup
	target := counts.get("moves sent") + 1 + rand.N(40)
	for _, c := range tables {
		wg.Go(func() { c.play(life) })
	}
	// Every table may be saving its move for when the bot is down.
	for start := time.Now(); counts.get("moves sent") < target && time.Since(start) < time.Second; {
		time.Sleep(time.Millisecond)
	}
	time.Sleep(rand.N(10 * time.Millisecond))
	bot.alive()
	bot.signal(syscall.SIGKILL)
	end()
	wg.Wait()
}

// watchChannels returns the bot's public messages in a channel as they were before any edit.
func (s *site) watchChannels() func(channel string) []standin.Message {
	var mu sync.Mutex
	sent := map[string][]standin.Message{}
	s.Observe(func(c standin.Change) {
		if m := c.Message; c.Kind == standin.Created && m.Author.Bot && m.PrivateTo == "" {
			mu.Lock()
			defer mu.Unlock()
			sent[m.Channel] = append(sent[m.Channel], m)
		}
	})
	return func(channel string) []standin.Message {
		mu.Lock()
		defer mu.Unlock()
		return sent[channel]
	}
}

func recordsOn(messages []standin.Message) (n int) {
	for _, m := range messages {
		if _, err := cast.RecordOn(m); err == nil {
			n++
		}
	}
	return n
}

var mention = regexp.MustCompile(`<@\d+>`)

// linesOf gives the same lines whether the text has people's mentions or their names.
func (s *site) linesOf(text string) []string {
	text = mention.ReplaceAllStringFunc(text, func(mention string) string {
		user, _ := s.User(strings.Trim(mention, "<@>"))
		return user.Username
	})
	return strings.FieldsFunc(strings.NewReplacer("*", "", "@", "").Replace(text), func(r rune) bool { return r == '\n' })
}

// toldLines returns what a table's logs say that its channel was told.
func (s *site) toldLines(data *store.Store, c *crowd) (told []string) {
	id, err := data.TableIn(c.Channel)
	s.must(err)
	for game := 1; game <= c.game; game++ {
		match, err := data.Match(id, game)
		s.must(err)
		log, err := data.Log(id, match)
		s.must(err)
		for _, entry := range log {
			told = append(told, s.linesOf(strings.Join(entry.Lines, "\n"))...)
		}
	}
	return told
}

func (s *site) wantEachOnceInOrder(table string, messages []standin.Message, told []string) {
	logged, nonces := map[string]bool{}, map[string]bool{}
	for _, line := range told {
		logged[line] = true
	}
	var heard []string
	for _, m := range messages {
		if nonces[m.Nonce] {
			s.t.Errorf("#%s: this was sent twice: %s", table, m.Content)
		}
		nonces[m.Nonce] = true
		heard = append(heard, slices.DeleteFunc(s.linesOf(m.Content), func(line string) bool { return !logged[line] })...)
	}
	same := 0
	for same < min(len(heard), len(told)) && heard[same] == told[same] {
		same++
	}
	if same < max(len(heard), len(told), 1) {
		s.t.Errorf("#%s: after %d lines the channel has\n%q\nwhere the log has\n%q", table, same, heard[same:min(same+3, len(heard))], told[same:min(same+3, len(told))])
	}
}
