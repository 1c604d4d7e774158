// Package standin is a strict local stand-in for Discord's REST API and
// gateway. A real client library connects to it on loopback, while Go code
// plays everybody else: the people, the servers, the clock and the weather.
//
// [New] returns an [http.Handler] for the paths under /api/ and /gateway. Tests
// get one served and checked from standintest.Start. Ids are strings, and every
// method is safe for concurrent use.
//
//	d := standin.New(standin.Options{})
//	server := d.AddServer(standin.Server{Name: "Games"})
//	channel := d.AddChannel(standin.Channel{Server: server, Name: "table"})
//	ann := d.AddUser(standin.User{Username: "ann"})
//	d.SetMember(server, standin.Member{User: ann, Permissions: standin.ManageServer})
//	// Serve d, start the bot with d.Token(), then:
//	err := d.WaitConnected(ctx)
//	in, err := d.Run(ann, channel, "game move", standin.Args{"move": "R1"})
//	reply, err := in.Reply(ctx)
//
// # The world
//
// Build it with [Discord.AddServer], [Discord.AddRole], [Discord.AddUser],
// [Discord.SetMember], [Discord.AddChannel] and [Discord.AddForumPost]. Change
// it with [Discord.SetBotPermissions], [Discord.SetBotInThread],
// [Discord.SetLocked], [Discord.SetArchived], [Discord.DeleteChannel],
// [Discord.SetBotInServer], [Discord.SetServerDown], [Discord.RemoveMember],
// [Discord.SetDMsClosed] and [Discord.SetMessageContent]. Each sends the events
// that Discord would. An unknown id is a mistake in the caller, so these panic.
//
// # People
//
// [Discord.Post], [Discord.Reply], [Discord.EditPost] and [Discord.DeletePost]
// write messages. [Discord.Run], [Discord.Autocomplete], [Discord.Click] and
// [Discord.Choose] return an [Interaction] at once, on which to wait for the
// bot, and so does [Interaction.Submit] for a [Form]. What Discord's app would
// not let a person do is an error, worded for that person, so their input can
// be passed straight in.
//
// # Reading
//
// [Discord.Messages] is a channel as one person sees it, and [Discord.Observe]
// tells of each change as it happens. [Discord.Requests] and [Discord.Logins]
// count what the bot did. [Discord.Violations] lists the refusals that only a
// bug explains; a missing permission or a deleted channel is not one.
//
// # Time
//
// [Discord.Now] is the base clock plus all that [Discord.Advance] has added.
// Ids, nonces, thread archiving, resumable sessions and the daily Identify
// allowance follow it. Interactions, heartbeats and rate limits keep real time,
// so winding the clock never breaks them. [Discord.Flush] waits until the bot
// has read every event.
//
// # Faults
//
// For REST, [Discord.FailNext] and [Discord.OnRequest] take a [Fault]. For
// connections, [Discord.BreakGateway] and [Discord.BreakNext] take a [Break].
// For events, [Discord.MisdeliverNext] and [Discord.OnEvent] take a [Fate].
// [Discord.SetRESTDown] and [Discord.SetGatewayDown] are whole outages, and
// [Discord.Heal] ends all of these. [Discord.PostUndecodable],
// [Discord.PostWebhook] and [Discord.PostSystem] add messages that are no
// person's post.
//
// # Where it differs from Discord
//
// It has only the routes listed under [Route], only slash commands, buttons,
// text menus and forms of labelled text inputs, and no privileged intent but
// Message Content. Only a new message can answer a form. It has no limits per
// route, and sends no events that concern members. Where Discord's behaviour
// is undocumented it takes the harder reading: it refuses unknown fields, an
// autocomplete answer without a list, a file in an interaction's answer without
// [AttachFiles], a voice chat's history without [Connect], and an update to a
// message in an archived thread. As Discord documents, a DM and the bot's own
// private answer come as events with no server, under the Direct Messages
// intent, and to the first shard.
package standin
