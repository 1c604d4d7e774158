package operating_test

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"turnkeeper/bot"
	"turnkeeper/bot/internal/cast"
	"turnkeeper/bot/internal/standin"
	"turnkeeper/store"
)

func (c *club) vitals() bot.Vitals {
	v, err := c.Bot.Vitals()
	c.Must(err)
	return v
}

func (c *club) troubles(patience time.Duration) string {
	return strings.Join(c.vitals().Troubles(patience), "\n")
}

// wantTrouble checks for a trouble that names the subject, or with "" for none.
// It has more patience than a busy machine could use up.
func (c *club) wantTrouble(t *testing.T, subject string) {
	t.Helper()
	if got := c.troubles(time.Hour); !strings.Contains(got, subject) || subject == "" && got != "" {
		t.Errorf("the troubles are %q, want %q", got, subject)
	}
}

func TestHealthOutlastsABlipOfTheGatewayButNotAnOutage(t *testing.T) {
	c := newClub(t)
	c.Start()
	for range 2 {
		c.SetGatewayDown(true)
		c.AwaitLink(false)
		c.Wait(59 * time.Minute)
		c.wantTrouble(t, "")
		c.Wait(2 * time.Minute)
		c.wantTrouble(t, "gateway")
		c.SetGatewayDown(false)
		c.AwaitLink(true)
		c.wantTrouble(t, "")
	}
}

func TestHealthFailsWhileRequestsDo(t *testing.T) {
	c := newClub(t)
	c.Options.Clocks.LastCall = false
	at := c.Table("table")
	c.Start()
	at.Begin("rigged", c.ann, c.bob)
	c.Settle()
	c.SetRESTDown(true)
	c.Wait(24 * time.Hour)
	c.wantTrouble(t, "")
	c.Wait(2 * time.Hour)
	c.wantTrouble(t, "requests")
	c.SetRESTDown(false)
	c.Wait(time.Minute)
	c.wantTrouble(t, "")
}

func TestHealthFailsWhileTheDiskIsFull(t *testing.T) {
	c := newClub(t)
	c.Start()
	c.DiskFull.Store(true)
	c.Wait(time.Minute)
	c.wantTrouble(t, "cannot be written")
	c.DiskFull.Store(false)
	c.Settle()
	c.wantTrouble(t, "")
}

func TestHealthFailsWhileTheDiskHangs(t *testing.T) {
	c := newClub(t)
	var disk sync.Mutex
	data, err := store.Open(c.Path, store.Options{NoSync: true, BeforeCommit: func() error {
		disk.Lock()
		defer disk.Unlock()
		return nil
	}})
	c.Must(err)
	c.Must(data.SaveClock(c.Now()))
	c.Options.Store = data
	c.Bot, err = bot.New(c.Options)
	c.Must(err)
	done := make(chan error)
	go func() { done <- c.Bot.Run(t.Context()) }()
	t.Cleanup(func() { c.Must(errors.Join(<-done, data.Close())) })
	c.AwaitLink(true)

	disk.Lock()
	for range 1000 {
		// In steps, each read by the bot, since it takes a long jump for sleep.
		c.Advance(4 * time.Second)
		c.vitals()
	}
	c.wantTrouble(t, "overdue")
	disk.Unlock()
	cast.Await(t, "the disk to recover", func() bool { return c.troubles(time.Hour) == "" })
}

func TestHealthFailsWhileTheSweepIsStuck(t *testing.T) {
	c := newClub(t)
	c.Options.Clocks.LastCall = false
	const tables = 80 // more than a sweep attends at once
	c.Start()
	for i := range tables {
		c.Table(fmt.Sprint("table", i)).Begin("rigged", c.ann, c.bob)
	}
	c.Wait(24*time.Hour - time.Second)

	release := make(chan struct{})
	c.OnRequest(func(standin.Request) standin.Fault {
		<-release
		return standin.Fault{}
	})
	c.Advance(3 * time.Second)
	const patience = 2 * time.Second // twice the time between sweeps
	cast.Await(t, "the sweep to stick", func() bool { return strings.Contains(c.troubles(patience), "sweep") && c.vitals().SweepLag > 0 })
	close(release)
	cast.Await(t, "the sweep to recover", func() bool { return c.troubles(patience) == "" && c.vitals().Moves["dice"] == tables })
}

func TestVitalsCountWhatIsWaiting(t *testing.T) {
	c := newClub(t)
	at, gone := c.Table("table"), c.Table("gone")
	c.Start()
	at.Begin("rigged", c.ann, c.bob)
	gone.Begin("rigged", c.ann, c.bob)
	gone.Do(c.Host, "host pause", "for:1h")
	c.Settle()
	c.DeleteChannel(gone.Channel)
	c.Wait(2 * time.Hour)
	resting := c.vitals()
	if resting.Tables != 2 || resting.OutboxAge != 0 || resting.SweepLag != 0 {
		t.Errorf("a suspended table counts as late: %+v", resting)
	}

	c.FailNext(1000, standin.Request{Route: standin.CreateMessage}, standin.ServerError(502))
	at.Play(1)
	c.Wait(5 * time.Second)
	v := c.vitals()
	if v.OutboxDepth <= resting.OutboxDepth || v.OutboxAge != 5*time.Second || v.Moves["player"] != 1 || v.DiscordErrors["unsure"] == 0 {
		t.Errorf("with a prod stuck for 5s: %+v", v)
	}
}
