package sandbox

import (
	"slices"
	"strings"

	"turnkeeper/bot/internal/standin"
	"turnkeeper/bot/sandbox/internal/slash"
	"turnkeeper/games"
	"turnkeeper/games/table"
)

// A world is the one server, with its people and rooms. They never change.
type world struct {
	discord *standin.Discord
	server  string
	people  []person
	rooms   []room
	names   slash.Names

	ann, bob, cleo person // those whom the ready tables seat; the visitor starts as Ann
}

// A person is someone whom the visitor can be. The page asks for people and
// rooms by key, so that its address outlives a restart.
type person struct {
	ID   string `json:"id"`
	Key  string `json:"key"`
	Name string `json:"name"`
	Note string `json:"note"`

	roles []string
	dm    room
}

// A room is a channel, thread or forum post, or someone's DMs.
type room struct {
	ID    string `json:"id"`
	Key   string `json:"key"`
	Kind  string `json:"kind"`
	Group string `json:"group"` // its heading in the list
	Try   string `json:"try"`   // markdown

	game games.Game // nil unless a table is set for the visitor
}

const dmKey = "direct-messages"

func newWorld(d *standin.Discord, all []games.Game) *world {
	w := &world{discord: d, server: d.AddServer(standin.Server{Name: "Turnkeeper sandbox"})}
	crew := d.AddRole(w.server, standin.Role{Name: "Crew", Mentionable: true})
	w.ann = w.addPerson("Ann", "host", standin.Member{Permissions: standin.ManageServer})
	w.bob = w.addPerson("Bob", "gets DMs", standin.Member{})
	w.cleo = w.addPerson("Cleo", "", standin.Member{})
	w.addPerson("Dev", "@Crew", standin.Member{Roles: []string{crew}})
	w.names = append(w.names,
		slash.Name{Kind: standin.UserOption, ID: d.Bot().ID, Text: d.Bot().Username},
		slash.Name{Kind: standin.RoleOption, ID: crew, Text: "Crew"},
		slash.Name{Kind: standin.RoleOption, ID: w.server, Text: slash.Everyone})

	for _, game := range table.WithCustom(all) {
		info := game.Info()
		id := d.AddChannel(standin.Channel{Server: w.server, Name: info.Name})
		w.addRoom(room{ID: id, Key: info.Name, Kind: "channel", Group: "Ready to play", Try: whatToTry(info), game: game})
	}

	const group, own = "Open your own", "As Ann, the host, run `/host open`. Join as one or more people, then `/host start`."
	lounge := d.AddChannel(standin.Channel{Server: w.server, Name: "lounge"})
	w.addRoom(room{ID: lounge, Key: "lounge", Kind: "channel", Group: group, Try: own + " `/game help` lists every command."})

	thread := d.AddChannel(standin.Channel{Parent: lounge, Name: "a-thread"})
	w.addRoom(room{ID: thread, Key: "a-thread", Kind: "thread", Group: group, Try: "A thread can hold a table too. " + own})

	forum := d.AddChannel(standin.Channel{Server: w.server, Name: "forum", Kind: standin.Forum})
	post := d.AddForumPost(w.cleo.ID, forum, "a-forum-post", "Anyone up for a slow game? One move a day is all I can manage.")
	w.addRoom(room{ID: post, Key: "a-forum-post", Kind: "forum post", Group: group, Try: "A forum post can hold a table too. " + own})
	return w
}

func (w *world) addPerson(name, note string, member standin.Member) person {
	p := person{Key: strings.ToLower(name), Name: name, Note: note, roles: member.Roles}
	p.ID = w.discord.AddUser(standin.User{Username: p.Key, DisplayName: name})
	p.dm = room{
		ID: w.discord.DMChannel(p.ID), Key: dmKey, Kind: "dm", Group: "Private",
		Try: "Prods come here too for whoever has run `/game settings dm:True` in a channel, as Bob has.",
	}
	member.User = p.ID
	w.discord.SetMember(w.server, member)
	w.people = append(w.people, p)
	w.names = append(w.names, slash.Name{Kind: standin.UserOption, ID: p.ID, Text: name})
	return p
}

func (w *world) addRoom(r room) {
	w.rooms = append(w.rooms, r)
	w.names = append(w.names, slash.Name{Kind: standin.ChannelOption, ID: r.ID, Text: r.Key})
}

func (w *world) roomsOf(p person) []room { return append(slices.Clone(w.rooms), p.dm) }

// A place is who the visitor is, and where.
type place struct {
	person person
	room   room
}

// find looks up a place by its keys. For a key that it does not know it gives
// the first person or room, and reports false.
func (w *world) find(personKey, roomKey string) (at place, ok bool) {
	i := slices.IndexFunc(w.people, func(p person) bool { return p.Key == personKey })
	at.person = w.people[max(i, 0)]
	rooms := w.roomsOf(at.person)
	j := slices.IndexFunc(rooms, func(r room) bool { return r.Key == roomKey })
	at.room = rooms[max(j, 0)]
	return at, i >= 0 && j >= 0
}

func (w *world) messages(at place) []standin.Message {
	return w.discord.Messages(at.person.ID, at.room.ID)
}

func (w *world) archived(r room) bool {
	return slices.ContainsFunc(w.discord.Channels(w.server), func(c standin.Channel) bool { return c.ID == r.ID && c.Archived })
}
