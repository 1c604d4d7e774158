package operating_test

import (
	"strings"
	"testing"
	"time"

	"turnkeeper/bot/internal/cast"
)

func TestServerIsErasedSomeTimeAfterItRemovesTheBot(t *testing.T) {
	const day = 24 * time.Hour
	for name, script := range map[string]struct {
		steps  string
		erased bool
	}{
		"not before its time":     {"remove wait wait", false},
		"after its time":          {"remove wait wait wait", true},
		"across a restart":        {"remove wait stop wait start wait", true},
		"removed while down":      {"stop remove start wait wait wait", true},
		"added back in time":      {"remove wait wait add wait wait", false},
		"added back while down":   {"remove wait stop wait wait add start wait", false},
		"added back while deaf":   {"remove wait wait deaf add wait hear wait", false},
		"a second removal counts": {"remove wait wait add remove wait wait", false},
	} {
		t.Run(name, func(t *testing.T) {
			c := newClub(t)
			c.shortenRaces()
			c.Options.KeepRemoved = 30 * day
			other := cast.New(t, c.Discord, "Elsewhere")
			finished, live, kept := c.Table("finished"), c.Table("live"), other.Table("kept")
			c.Start()
			finished.Begin("rigged", c.ann, c.bob)
			finished.Finish()
			finished.Do(c.ann, "game settings", "dm:true")
			for at, players := range map[cast.Table][]string{live: {c.ann, c.bob}, kept: {other.Person("di"), other.Person("ed")}} {
				at.Begin("rigged", players...)
				at.Do(c.Host, "host pause")
			}

			steps := map[string]func(){
				"remove": func() { c.SetBotInServer(c.Cast.Server, false) },
				"add":    func() { c.SetBotInServer(c.Cast.Server, true) },
				"wait":   func() { c.Wait(10*day + time.Hour) },
				"deaf":   func() { c.SetGatewayDown(true); c.AwaitLink(false) },
				"hear":   func() { c.SetGatewayDown(false); c.AwaitLink(true) },
				"stop":   c.Stop,
				"start":  c.Start,
			}
			for step := range strings.FieldsSeq(script.steps) {
				c.Settle()
				steps[step]()
			}

			kept.Do(c.Host, "host resume")
			if r := kept.Play(1); len(r.Moves) == 0 {
				t.Errorf("the other server's game is %s", r.Status)
			}
			if !script.erased {
				c.SetBotInServer(c.Cast.Server, true)
				c.Settle()
				c.wantGames(t, map[string]int{c.ann: 1, c.bob: 1})
				live.Do(c.Host, "host resume")
				if r := live.Play(1); len(r.Moves) == 0 {
					t.Errorf("the game is %s", r.Status)
				}
				return
			}
			if v, err := c.Bot.Vitals(); err != nil || v.Tables != 1 {
				t.Errorf("%d tables are open, want the other server's alone: %v", v.Tables, err)
			}
			c.erase(cast.ID("nobody")) // which drops the free pages
			if found := c.traces(c.Cast.Server, finished.Channel, live.Channel, c.ann, c.bob); len(found) > 0 {
				t.Errorf("the file still has %q", found)
			}
		})
	}
}
