package bot_test

import (
	"net/http"
	"strings"
	"testing"

	"turnkeeper/bot/internal/rig"
	"turnkeeper/bot/internal/standin"
)

func TestStartWaitsOutTheEdge(t *testing.T) {
	for name, fault := range map[string]standin.Fault{
		"403": standin.EdgePage(http.StatusForbidden), "401": standin.EdgePage(http.StatusUnauthorized),
		"40333": standin.EdgeBlocked(), "429": standin.EdgeLimited(0), "ban": standin.EdgeBanned(0),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := rig.New(t, standin.Options{})
			r.FailNext(1, standin.Request{Route: standin.GetSelf}, fault)
			r.FailNext(1, standin.Request{Route: standin.PutCommands}, fault)
			r.Start()
			if len(r.Commands()) == 0 {
				t.Error("no command is registered")
			}
		})
	}
}

func TestLongRulesComeAsPlainMessages(t *testing.T) {
	s := newScene(t)
	s.act("host /host open game:doomsday")
	in, err := s.Run(s.user("ann"), s.channel, "game rules", nil)
	s.answer(in, err)

	var parts []string
	for _, m := range in.Messages() {
		s.want("embeds", len(m.Embeds), 0)
		parts = append(parts, m.Content)
	}
	s.want("several messages", len(parts) > 1, true)
	whole := strings.Join(parts, "\n") + "\n"
	for line := range strings.Lines(s.Options.Games[2].Rules()) {
		if !strings.Contains(whole, strings.TrimSpace(line)+"\n") {
			t.Errorf("this line is lost or cut: %s", line)
		}
	}
}

func TestALookAtAChannelHoldsUpNoLane(t *testing.T) {
	s := newScene(t)
	s.act("host /host open game:spheres")
	looking, release := make(chan struct{}), make(chan struct{})
	s.OnRequest(func(r standin.Request) standin.Fault {
		if r.Route == standin.GetChannel {
			close(looking)
			<-release
		}
		return standin.Fault{}
	})
	move, err := s.Run(s.user("host"), s.channel, "host move", standin.Args{"to": s.channelNamed("lounge")})
	s.must(err)
	select {
	case <-looking:
	case <-s.Context().Done():
		t.Fatal("the bot did not look at the channel")
	}
	join, err := s.Run(s.user("ann"), s.channel, "game join", nil)
	s.must(err)
	_, err = join.Reply(s.Context())
	close(release)
	s.answer(move, err)
	s.contains(s.show(*s.reply), "", "The table is now in #lounge")
}
