package bot_test

import (
	"os"
	"time"

	"turnkeeper/bot/internal/standin"
)

// machineVerbs are what happens to the bot's machine alone.
var machineVerbs = []verb{
	{`the machine's clock is set (back|forward) (.+)`, func(s *scene, a []string) {
		s.skew.Add(map[string]int64{"back": -1, "forward": 1}[a[0]] * int64(s.duration(a[1])))
	}},
	{`(\w+) sends /(\w+ \w+) ?(.*) (\d+) times to a frozen bot`, func(s *scene, a []string) {
		s.MisdeliverNext(s.number(a[3]), "INTERACTION_CREATE", standin.Hold)
		var sent []*standin.Interaction
		for range s.number(a[3]) {
			in, err := s.Run(s.user(a[0]), s.channel, a[1], s.arguments(a[2]))
			s.must(err)
			sent = append(sent, in)
			s.Wait(4 * time.Second)
		}
		s.Heal()
		var answers standin.Message
		for _, in := range sent {
			s.answer(in, nil)
			answers.Content += s.reply.Content + "\n"
		}
		s.reply = &answers
	}},
	{`a backup is taken`, func(s *scene, _ []string) {
		var err error
		s.backup, err = s.Store.Backup(s.t.TempDir(), 1, s.Now())
		s.must(err)
	}},
	{`the backup is restored`, func(s *scene, _ []string) {
		s.Stop()
		s.must(os.Rename(s.backup, s.Path))
		s.Start()
	}},
	{`(\w+) joins and leaves (\d+) times`, func(s *scene, a []string) {
		for range s.number(a[1]) {
			s.answer(s.Run(s.user(a[0]), s.channel, "game join", nil))
			s.answer(s.Run(s.user(a[0]), s.channel, "game leave", nil))
		}
	}},
}
