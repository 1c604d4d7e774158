package commands

import (
	"fmt"
	"time"

	"turnkeeper/bot/discord"
	"turnkeeper/bot/internal/tables"
	"turnkeeper/games/span"
	"turnkeeper/games/table"
)

func settingsCommand() command {
	return command{
		name: "game settings", help: "See or change how you are prodded on this server, or say that you are away",
		options: []discord.Option{
			{Name: "dm", Help: "Also prod me by direct message", Type: discord.BooleanOption},
			{Name: "instant_prod", Help: "As contender, prod me the moment it is my turn", Type: discord.BooleanOption},
			{Name: "away", Help: "3 days, until Monday, 5 Jan to 10 Jan, or off. The dice play meanwhile, unless you set hold", MaxLength: maxInput},
			{Name: "hold", Help: "While I am away, have tables wait for me in place of the dice, as long as they can", Type: discord.BooleanOption},
			{Name: "timezone", Help: "Where you are: a city, a name such as Europe/Paris, UTC+2, or off", Autocomplete: true, MaxLength: maxInput},
			{Name: "quiet", Help: "Hours with no deadline and no push notification, such as 23:00-08:00, or off", MaxLength: maxInput},
		},
		run: (*request).settings, suggest: (*request).suggestZones,
	}
}

func (r *request) settings() error {
	was, err := r.ownSettings()
	if err != nil {
		return err
	}
	settings := was
	if r.text("timezone") != "" {
		if settings.Zone, err = r.zoneName("timezone"); err != nil {
			return err
		}
	}
	now, err := r.localNow(settings)
	if err != nil {
		return err
	}
	if r.text("quiet") != "" {
		if settings.Quiet, err = r.quietHours(); err != nil {
			return err
		}
	}
	if _, given := r.Options["dm"]; given {
		settings.DM = r.flag("dm")
	}
	if _, given := r.Options["instant_prod"]; given {
		settings.InstantProd = r.flag("instant_prod")
	}
	if _, given := r.Options["hold"]; given {
		settings.Hold = r.flag("hold")
	}
	if words, given := r.Options["away"]; given {
		if settings.AwayFrom, settings.AwayUntil, err = readAway(words, now); err != nil {
			return err
		}
	}
	if settings != was {
		if err := r.saveSettings(settings); err != nil {
			return err
		}
	}
	return r.say(describeSettings(settings, now, r.Clocks))
}

// ownSettings returns the person's wishes as they stand now.
func (r *request) ownSettings() (table.Settings, error) {
	settings, err := r.Store.Settings(r.Guild, r.User.ID)
	return settings.At(r.Clock.Now()), err
}

// saveSettings keeps a person's wishes, and has their tables act on them.
func (r *request) saveSettings(settings table.Settings) error {
	settings.SetBack = r.Clock.Now().SetBack
	settings = settings.At(r.Clock.Now())
	if err := r.Store.SaveSettings(r.Guild, r.User.ID, settings); err != nil {
		return err
	}
	return r.Tables.Each(r.Guild, func(id uint64) error {
		var present bool
		err := r.Tables.Look(id, func(t tables.View) error {
			present = t.Has(r.User.ID)
			return nil
		})
		if present {
			_, err = r.Delivery.Step(id, table.Recheck{})
		}
		return err
	})
}

func describeSettings(s table.Settings, now time.Time, clocks table.Clocks) string {
	onOff := map[bool]string{true: "on", false: "off"}
	away := "no"
	if s.AwayUntil.After(now) {
		meanwhile, cure := "Meanwhile", "`/game back` ends it early"
		if s.Hold {
			meanwhile = "Tables wait for you, for up to " + span.Format(clocks.LongestHold()) + " a game. After that, and in a show's gallery,"
		}
		if !s.Away(now) {
			cure = "`away:off` cancels it"
		}
		away = wordAbsence(s, now) + ". " + meanwhile + " your plan or the dice play your turns at once, a custom game goes on without you, and a game with you as contender is shelved. " + cure
	}
	where := describeZone(now)
	if s.Zone == "" {
		where += " (the server's)"
	}
	return fmt.Sprintf("### Your settings on this server\n**Prods by DM** (`dm`): %s\n**Instant prod as contender** (`instant_prod`): %s\n**Away** (`away`): %s\n"+
		"**Tables wait while you are away** (`hold`): %s\n"+
		"**Time zone** (`timezone`): %s\n**Quiet hours** (`quiet`): %s\n"+
		"-# Change one as in `/game settings dm:True` or `/game settings away:3 days`.", onOff[s.DM], onOff[s.InstantProd], away, onOff[s.Hold], where, describeQuiet(s.Quiet))
}
