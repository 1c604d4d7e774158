package bot_test

import (
	"math"
	"slices"
	"time"

	"turnkeeper/bot/internal/standin"
	"turnkeeper/games"
	"turnkeeper/games/span"
)

// settingVerbs configure the bot, from its next start.
var settingVerbs = []verb{
	{`seed (\d+) ?(\d*)`, func(s *scene, a []string) {
		seed := games.Seed{byte(s.number(a[0])), byte(s.number("0" + a[1]))}
		s.Options.Seed = func(_ string, game int) games.Seed { return games.Seed{seed[0], seed[1], byte(game - 1)} }
	}},
	{`options (\w+) (.*)`, func(s *scene, a []string) {
		s.Options.Games = slices.Clone(s.Options.Games)
		i := slices.IndexFunc(s.Options.Games, func(g games.Game) bool { return g.Info().Name == a[0] })
		var err error
		s.Options.Games[i], err = s.Options.Games[i].Configure([]byte(a[1]))
		s.must(err)
	}},
	{`set last_call off`, func(s *scene, _ []string) { s.Options.Clocks.LastCall = false }},
	{`set player_deadline (.*)`, func(s *scene, a []string) { s.Options.Clocks.PlayerDeadline = s.duration(a[0]) }},
	{`set away_hold (.*)`, func(s *scene, a []string) { s.Options.Clocks.AwayHold = s.duration(a[0]) }},
	{`set second_thoughts (.*)`, func(s *scene, a []string) { s.Options.Clocks.SecondThoughts = s.duration(a[0]) }},
	{`set (\w+) (\d+)`, func(s *scene, a []string) {
		*map[string]*int{
			"missed_deadlines":   &s.Options.Clocks.MissedDeadlines,
			"actions_per_minute": &s.Options.ActionsPerMinute,
			"tables_per_server":  &s.Options.TablesPerServer,
			"people_per_table":   &s.Options.PeoplePerTable,
		}[a[0]] = s.number(a[1])
	}},
}

// worldVerbs are what happens to the clock, the bot and Discord.
var worldVerbs = []verb{
	{`wait (.+)`, func(s *scene, a []string) { s.Wait(s.duration(a[0])) }},
	{`the wall clock jumps (.+)`, func(s *scene, a []string) { s.Advance(s.duration(a[0])) }},
	{`stop`, func(s *scene, _ []string) { s.Stop() }},
	{`start`, func(s *scene, _ []string) { s.Start() }},
	{`restart`, func(s *scene, _ []string) { s.Stop(); s.Start() }},
	{`the disk is (full|free)`, func(s *scene, a []string) { s.DiskFull.Store(a[0] == "full") }},

	{`in #(\w+)`, func(s *scene, a []string) { s.channel = s.channelNamed(a[0]) }},
	{`in the thread #(\w+)`, func(s *scene, a []string) {
		s.channel = s.named("#"+a[0], func() string {
			return s.AddChannel(standin.Channel{Parent: s.channel, Name: a[0], Kind: standin.Thread, ArchiveAfter: time.Hour})
		})
	}},
	{`in the private thread #(\w+)`, func(s *scene, a []string) {
		s.channel = s.named("#"+a[0], func() string {
			return s.AddChannel(standin.Channel{Parent: s.channel, Name: a[0], Kind: standin.PrivateThread})
		})
	}},
	{`in the voice chat #(\w+)`, func(s *scene, a []string) {
		s.channel = s.named("#"+a[0], func() string { return s.AddChannel(standin.Channel{Server: s.server, Name: a[0], Kind: standin.Voice}) })
	}},
	{`in the forum post #(\w+)`, func(s *scene, a []string) {
		forum := s.AddChannel(standin.Channel{Server: s.server, Name: "forum", Kind: standin.Forum})
		s.channel = s.named("#"+a[0], func() string { return s.AddForumPost(s.user("host"), forum, a[0], "Let's play") })
	}},
	{`in another server`, func(s *scene, _ []string) {
		s.server = s.AddServer(standin.Server{Name: "Elsewhere"})
		s.channel = s.channelNamed("elsewhere")
		s.SetMember(s.server, standin.Member{User: s.user("host"), Permissions: standin.ManageServer})
	}},

	{`(\w+) gets the role &(\w+)`, func(s *scene, a []string) {
		s.SetMember(s.server, standin.Member{User: s.user(a[0]), Roles: []string{s.role(a[1])}})
	}},
	{`(\w+) becomes an administrator`, func(s *scene, a []string) {
		s.SetMember(s.server, standin.Member{User: s.user(a[0]), Permissions: standin.Administrator})
	}},
	{`(\w+) is nicknamed (.+)`, func(s *scene, a []string) { s.SetMember(s.server, standin.Member{User: s.user(a[0]), Nick: a[1]}) }},
	{`(\w+) leaves the server`, func(s *scene, a []string) { s.RemoveMember(s.server, s.user(a[0])) }},
	{`(\w+) closes DMs`, func(s *scene, a []string) { s.SetDMsClosed(s.user(a[0]), true) }},

	{`the bot loses (View Channel|Send Messages|Send Messages in Threads|Attach Files|Read Message History|Connect)`, func(s *scene, a []string) {
		s.SetBotPermissions(s.channel, standin.Usual&^map[string]standin.Permissions{
			"View Channel": standin.ViewChannel, "Send Messages": standin.SendMessages,
			"Attach Files": standin.AttachFiles, "Read Message History": standin.ReadMessageHistory,
			"Send Messages in Threads": standin.SendMessagesInThreads, "Connect": standin.Connect,
		}[a[0]])
	}},
	{`the bot has only what its invite asks for`, func(s *scene, _ []string) {
		s.SetBotPermissions(s.server, standin.ViewChannel|standin.SendMessages|standin.SendMessagesInThreads|standin.AttachFiles|standin.ReadMessageHistory)
	}},
	{`the bot regains its permissions`, func(s *scene, _ []string) { s.SetBotPermissions(s.channel, standin.Usual) }},
	{`the bot is (removed from|added to) the server`, func(s *scene, a []string) { s.SetBotInServer(s.server, a[0] == "added to") }},
	{`the bot is (removed from|added to) the thread`, func(s *scene, a []string) { s.SetBotInThread(s.channel, a[0] == "added to") }},
	{`the thread is (locked|unlocked)`, func(s *scene, a []string) { s.SetLocked(s.channel, a[0] == "locked") }},
	{`someone deletes #(\w+)`, func(s *scene, a []string) { s.DeleteChannel(s.channelNamed(a[0])) }},
	{`message content is off`, func(s *scene, _ []string) { s.Stop(); s.SetMessageContent(false); s.Start() }},

	{`the server is (down|up)`, func(s *scene, a []string) { s.SetServerDown(s.server, a[0] == "down") }},
	{`the gateway is (down|up)`, func(s *scene, a []string) { s.SetGatewayDown(a[0] == "down"); s.AwaitLink(a[0] == "up") }},
	{`the API is (down|up)`, func(s *scene, a []string) { s.SetRESTDown(a[0] == "down") }},
	{`(every request|every send|every look at a channel|every look for a member|every read of history|the next answer) meets (.+)`, func(s *scene, a []string) {
		fault, known := map[string]standin.Fault{
			"the edge's 403": standin.EdgePage(403), "code 40333": standin.EdgeBlocked(),
			"code 40005": standin.Refused(413, 40005), "code 50013": standin.Refused(403, 50013),
		}[a[1]]
		s.want("a known fault", known, true)
		if a[0] == "the next answer" {
			s.FailNext(1, standin.Request{Route: standin.Callback}, fault)
			return
		}
		route := map[string]standin.Route{
			"every look for a member": standin.GetMember,
			"every send":              standin.CreateMessage, "every look at a channel": standin.GetChannel, "every read of history": standin.ListMessages,
		}[a[0]]
		s.FailNext(math.MaxInt, standin.Request{Route: route}, fault)
	}},
	{`the faults end`, func(s *scene, _ []string) { s.Heal() }},
	{`the server's uploads are limited`, func(s *scene, _ []string) { s.SetUploadsLimited(s.server, true) }},
	{`the next command is repeated`, func(s *scene, _ []string) { s.MisdeliverNext(1, "INTERACTION_CREATE", standin.Repeat) }},
	{`the next post is (lost|repeated)`, func(s *scene, a []string) {
		s.MisdeliverNext(1, "MESSAGE_CREATE", map[string]standin.Fate{"lost": standin.Lose, "repeated": standin.Repeat}[a[0]])
	}},
	{`the next (\d+) sends? meets? (a 502|a 429|a lost reply|AutoMod)`, func(s *scene, a []string) {
		s.FailNext(s.number(a[0]), standin.Request{Route: standin.CreateMessage}, map[string]standin.Fault{
			"a 502": standin.ServerError(502), "a 429": standin.RateLimited(time.Millisecond),
			"a lost reply": standin.ErrorAfterSuccess(504), "AutoMod": standin.AutoMod(),
		}[a[1]])
	}},
}

func (s *scene) duration(text string) time.Duration {
	d, err := span.Parse(text)
	s.must(err)
	return d
}
