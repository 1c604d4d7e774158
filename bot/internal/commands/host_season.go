package commands

import (
	"context"
	"strconv"
	"strings"
	"time"

	"turnkeeper/bot/discord"
	"turnkeeper/bot/internal/layout"
	"turnkeeper/bot/internal/standings"
	"turnkeeper/games/text"
	"turnkeeper/store"
)

const maxSeasonName = 50

func seasonCommand() command {
	return command{
		name: "host season", help: "Post the standings here, close the season and start the next; without a name, only look", hosts: true,
		options: []discord.Option{{Name: "name", Help: "What the next season is called", MaxLength: maxSeasonName}},
		run:     (*request).season,
	}
}

func (r *request) season() error {
	name := text.OneLine(r.text("name"))
	switch {
	case name == "":
		return r.previewSeason()
	case meansAllTime(name):
		return refuse("That name stands for every season together in `/game stats`. Choose another.")
	case len(r.Missing) > 0:
		return refuse("I cannot post the standings here without **%s**, so I did nothing. Give me that, or use another channel.", strings.Join(r.Missing, "** and **"))
	}
	var seasons []store.Season
	var renamed bool
	err := r.Store.ChangeSeasons(r.Guild, func(results store.Results) []store.Season {
		seasons, renamed = results.Seasons, false
		open := len(seasons)
		switch {
		case seasonNamed(seasons, name) != 0: // as after a double submit
		case standings.Of(results, r.Tables.Games, open, "").Empty():
			seasons[open-1].Name, renamed = name, true
		default:
			seasons[open-1].Closed, seasons[open-1].Unposted = r.Clock.Now().Wall.UTC(), true
			seasons = append(seasons, store.Season{Name: name})
		}
		return seasons
	})
	open := len(seasons)
	switch {
	case err != nil:
		return err
	case seasonNamed(seasons, name) != open:
		return refuse("A past season has that name, so I did nothing. Choose another.")
	case owesStandings(seasons):
		r.later = func() error { return r.postStandings(open - 1) }
		return nil
	case renamed:
		return r.say("The open season has no results yet, so there was nothing to close or post. It is now called **" + seasonTitle(seasons, open) + "**.")
	}
	return refuse("**%s** is the open season already, so I did nothing. To close it, give the next one's name.", seasonTitle(seasons, open))
}

func owesStandings(seasons []store.Season) bool {
	return len(seasons) > 1 && seasons[len(seasons)-2].Unposted
}

const postAgain = "If they are not in the channel, use `/host season` with the open season's name, which posts them and closes nothing."

func (r *request) previewSeason() error {
	results, err := r.Store.Results(r.Guild)
	if err != nil {
		return err
	}
	open := len(results.Seasons)
	var owed string
	if owesStandings(results.Seasons) {
		owed = "I cannot be sure that the standings of **" + seasonTitle(results.Seasons, open-1) + "** were posted. " + postAgain
	}
	s := standings.Of(results, r.Tables.Games, open, "")
	next := "`/host season name:` posts these standings here, closes it, and starts the next under that name."
	if s.Empty() {
		next = "It has no results yet, so `/host season name:` only names it."
	}
	return r.say(text.Paragraphs(owed, "The open season is **"+seasonTitle(results.Seasons, open)+"**. "+next, s.Leaders(leaders, layout.MaxText)))
}

// postStandings tells the channel how a closed season came out. The season stays marked until
// Discord has taken the message, so that a failure or a crash is known and can be made good.
func (r *request) postStandings(closed int) error {
	_, busy := r.postingStandings.LoadOrStore(r.Guild, true)
	if busy {
		return refuse("I am posting the last season's standings already. `/host season` shows how that went.")
	}
	defer r.postingStandings.Delete(r.Guild)
	results, err := r.Store.Results(r.Guild)
	if err != nil {
		return err
	}
	old, next := seasonTitle(results.Seasons, closed), seasonTitle(results.Seasons, closed+1)
	done := "**" + old + "** is closed, and **" + next + "** has begun."
	if !results.Seasons[closed-1].Unposted {
		return r.say(done)
	}
	heading, footer := "## 🏆 Final standings: "+old+"\n", "\n\n**"+next+"** has begun. `/game stats` has every season."
	room := layout.MaxText - text.Length(heading+footer)
	const patience = 30 * time.Second
	ctx, cancel := context.WithTimeout(r.ctx, patience)
	defer cancel()
	_, err = r.Discord.Send(ctx, r.Channel, discord.Message{
		Text:  heading + standings.Of(results, r.Tables.Games, closed, "").Leaders(leaders, room) + footer,
		Nonce: r.Guild + "s" + strconv.FormatInt(int64(closed), 36), NoPreviews: true,
	})
	if err != nil {
		r.Log.Warn("cannot post a season's standings", "channel", r.Channel, "error", err)
		return r.say(done + " But Discord did not confirm my post of the standings. " + postAgain)
	}
	r.Tables.Report("note that standings were posted", r.Store.ChangeSeasons(r.Guild, func(now store.Results) []store.Season {
		now.Seasons[closed-1].Unposted = false
		return now.Seasons
	}))
	return r.say(done + " The standings are posted.")
}
