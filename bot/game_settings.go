package bot

import (
	"fmt"
	"time"

	"turnkeeper/bot/discord"
	"turnkeeper/games/table"
	"turnkeeper/store"
)

func settingsCommand() command {
	return command{
		name: "game settings", help: "See or change how you are prodded on this server, or say that you are away",
		options: []discord.Option{
			{Name: "dm", Help: "Also prod me by direct message", Type: discord.BooleanOption},
			{Name: "instant_prod", Help: "As contender, prod me the moment it is my turn", Type: discord.BooleanOption},
			{Name: "away", Help: "Until a date (5 Jan), for a time (3 days), or off. The dice play your turns meanwhile", MaxLength: maxInput},
		},
		run: (*request).settings,
	}
}

func (r *request) settings() error {
	was, err := r.settingsOf(r.Guild, r.User.ID)
	if err != nil {
		return err
	}
	settings, now := was, r.clock.now().Wall
	if _, given := r.Options["dm"]; given {
		settings.DM = r.flag("dm")
	}
	if _, given := r.Options["instant_prod"]; given {
		settings.InstantProd = r.flag("instant_prod")
	}
	if text, given := r.Options["away"]; given {
		if settings.AwayUntil, err = parseAway(text, now); err != nil {
			return err
		}
	}
	if settings != was {
		if err := r.saveSettings(settings); err != nil {
			return err
		}
	}
	return r.say(describeSettings(settings, now))
}

// settingsOf returns a person's wishes. An absence keeps its length when the
// wall clock is set back, so one that has ended stays so.
func (b *Bot) settingsOf(guild, user string) (table.Settings, error) {
	settings, err := b.store.Settings(guild, user)
	if !settings.AwayUntil.IsZero() {
		settings.AwayUntil = settings.AwayUntil.Add(settings.SetBack - b.clock.now().SetBack)
	}
	return settings, err
}

// saveSettings keeps a person's wishes, and has their tables act on them.
func (r *request) saveSettings(settings table.Settings) error {
	settings.SetBack = 0
	if !settings.AwayUntil.IsZero() {
		settings.SetBack = r.clock.now().SetBack
	}
	if err := r.store.SaveSettings(r.Guild, r.User.ID, settings); err != nil {
		return err
	}
	return r.eachTable(r.Guild, func(l store.Listing) error {
		var present bool
		err := r.look(l.ID, func(t *store.Snapshot, _ *world) error {
			present = t.Has(r.User.ID)
			return nil
		})
		if present {
			_, err = r.act(l.ID, table.Recheck{})
		}
		return err
	})
}

func describeSettings(s table.Settings, now time.Time) string {
	onOff := map[bool]string{true: "on", false: "off"}
	away := "no"
	if s.AwayUntil.After(now) {
		away = "until " + when(s.AwayUntil) + ". Meanwhile your plan or the dice play your turns at once, " +
			"and a game with you as contender is shelved. `/game back` ends it early"
	}
	return fmt.Sprintf("### Your settings on this server\n**Prods by DM** (`dm`): %s\n**Instant prod as contender** (`instant_prod`): %s\n**Away** (`away`): %s\n"+
		"-# Change one as in `/game settings dm:True` or `/game settings away:3 days`.", onOff[s.DM], onOff[s.InstantProd], away)
}
