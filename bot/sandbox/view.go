package sandbox

import (
	"bytes"
	"image/png"
	"net/url"
	"strings"
	"time"

	"turnkeeper/bot/internal/standin"
)

// A view is the page's one source of truth. page/api.js has its types.
type view struct {
	Now     time.Time `json:"now"`
	Version string    `json:"version"`
	Scene   *scene    `json:"scene,omitempty"` // nil if the page has this version already
}

// A scene is all that one person sees in one room.
type scene struct {
	Me       person            `json:"me"`
	Room     room              `json:"room"`
	People   []person          `json:"people"`
	Rooms    []room            `json:"rooms"`
	Names    map[string]string `json:"names"` // by id, for mentions
	Pings    map[string]int    `json:"pings"`
	Messages []message         `json:"messages"`

	standing
	Deadline time.Time `json:"deadline,omitzero"` // the first to fall, or when a pencilled move is played
}

type message struct {
	standin.Message
	Files    []file   `json:"files,omitempty"`    // in place of the attachments and their bytes
	Notified []string `json:"notified,omitempty"` // who was really pinged
	Source   string   `json:"source,omitempty"`   // one's own post, as it would be typed
}

type file struct {
	Name string `json:"name"`
	Alt  string `json:"alt"`
	Size int    `json:"size"`
	URL  string `json:"url"`

	// A picture's size lets the page keep room for it before it loads.
	Width  int `json:"width,omitempty"`
	Height int `json:"height,omitempty"`
}

func (s *sandbox) view(at place, since string) (view, error) {
	// The version is read first, so that a change in mid-view is fetched again.
	changes, pings := s.news.read()
	v := view{Now: s.discord.Now(), Version: strings.Join([]string{at.person.ID, at.room.ID, changes}, "-")}
	if v.Version == since {
		return v, nil
	}
	sc := &scene{
		Me: at.person, Room: at.room, People: s.people, Rooms: s.roomsOf(at.person),
		Names: map[string]string{}, Pings: pings, Messages: []message{},
	}
	for _, name := range s.names {
		sc.Names[name.ID] = name.Text
	}
	for _, m := range s.messages(at) {
		sc.Messages = append(sc.Messages, s.describe(at, m))
	}
	if wait, ok := s.bot.UntilDeadline(at.room.ID); ok {
		sc.Deadline = v.Now.Add(wait)
	}
	var err error
	sc.standing, err = s.standingIn(at.room.ID)
	v.Scene = sc
	return v, err
}

func (s *sandbox) describe(at place, m standin.Message) message {
	shown := message{Message: m}
	shown.Attachments = nil
	for _, a := range m.Attachments {
		shown.Files = append(shown.Files, describeFile(at, a))
	}
	for _, p := range s.people {
		if p.notifiedBy(m) {
			shown.Notified = append(shown.Notified, p.ID)
		}
	}
	if m.Author.ID == at.person.ID {
		shown.Source = s.names.Unlink(m.Content)
	}
	return shown
}

func describeFile(at place, a standin.Attachment) file {
	picture, _ := png.DecodeConfig(bytes.NewReader(a.Data)) // any other file has no size
	query := url.Values{"as": {at.person.Key}, "in": {at.room.Key}}
	return file{
		Name: a.Name, Alt: a.Alt, Size: a.Size, URL: "/api/files/" + a.ID + "?" + query.Encode(),
		Width: picture.Width, Height: picture.Height,
	}
}
