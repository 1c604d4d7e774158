package bot

import (
	"fmt"
	"time"

	"github.com/robfig/cron/v3"

	"turnkeeper/bot/internal/delivery"
)

// cron is taken to be stuck after this long, which is well within [playclock.LongestGap].
const cronPatience = 1800 * time.Millisecond

func (b *Bot) startCron() (stop func(), err error) {
	b.checker.Start()
	b.housekept = b.clock.Now().Wall

	eachSecond := cron.Every(time.Second)
	timers := []timer{
		// Reading the clock is a job by itself, since a gap between readings is not counted.
		{eachSecond, func() { b.clock.Now() }},
		{eachSecond, func() { b.work.Recover(b.tick) }},
		{eachSecond, func() { b.work.Recover(b.delivery.Sweep) }},
	}
	if spec := b.opts.Backups.Schedule; spec != "" {
		when, err := cron.ParseStandard(spec)
		if err != nil {
			return nil, fmt.Errorf("the backup schedule: %w", err)
		}
		timers = append(timers, timer{when, func() { b.work.Recover(b.backUp) }})
	}
	return startTimers(eachSecond, cronPatience, timers...), nil
}

// tick looks after the clock, has tables look at their deadlines when it has
// slipped, and once an hour forgets what is no longer needed.
func (b *Bot) tick() {
	b.ticking.Lock()
	defer b.ticking.Unlock()
	if b.checker.Tick() {
		b.delivery.EndBackoff()
	}
	if !b.clock.Running() {
		return
	}
	if slipped, slept := b.checker.Slipped(b.opts.Clocks.Slack()); slipped {
		b.delivery.RecheckAll(slept)
	}
	now := b.clock.Now().Wall
	if now.Sub(b.housekept).Abs() < time.Hour {
		return
	}
	b.housekept = now
	b.commands.ForgetIdle()
	b.delivery.RetryFiles()
	guilds, err := b.opts.Store.Servers()
	b.tables.Report("list the servers", err)
	for _, guild := range guilds {
		b.tables.Report("purge a server", b.purgeIfRemoved(guild, now))
	}
}

// purgeIfRemoved erases a server that removed the bot long enough ago.
func (b *Bot) purgeIfRemoved(guild string, now time.Time) error {
	server, err := b.opts.Store.Server(guild)
	// Until all is heard, Discord may be about to say that the bot was added back during an outage.
	if err != nil || server.Removed.IsZero() || now.Sub(server.Removed) < b.opts.KeepRemoved || !b.delivery.HeardAll(guild) {
		return err
	}
	open, err := b.tables.Purge(guild)
	for _, l := range open {
		b.delivery.Hint(l.ID, delivery.ChannelSeen) // its waiting job finds it gone, and ends
	}
	if err == nil {
		b.opts.Log.Info("erased a server that removed the bot", "server", guild)
	}
	return err
}

func (b *Bot) backUp() {
	path, err := b.opts.Store.Backup(b.opts.Backups.Folder, b.opts.Backups.Keep, b.clock.Now().Wall)
	if err != nil {
		b.opts.Log.Error("cannot write a backup", "error", err)
		return
	}
	b.opts.Log.Info("wrote a backup", "path", path)
}
