package main

import (
	"context"
	"errors"
	"log"
	"net/http"
	"net/http/httptest"
	"net/rpc"
	"net/url"
	"path/filepath"

	"github.com/bwmarrin/discordgo"
	bolt "go.etcd.io/bbolt"

	"turnkeeper/bot/internal/standin"
)

// floorCommand runs the floor as a child: a bare discordgo handler that makes
// one bbolt commit and answers the click.
type floorCommand struct{ URL, Database string }

func (c *floorCommand) Run() error {
	address, err := url.Parse(c.URL)
	if err != nil {
		return err
	}
	db, err := bolt.Open(c.Database, 0o600, nil)
	if err != nil {
		return err
	}
	defer db.Close()

	session, _ := discordgo.New("Bot " + token) // it cannot fail
	session.Client = &http.Client{Transport: redirect{address, &http.Transport{MaxIdleConnsPerHost: crowd}}}
	session.Identify.Intents = discordgo.IntentGuilds
	session.AddHandler(func(s *discordgo.Session, i *discordgo.InteractionCreate) {
		err := db.Update(bareWrite(i.ChannelID))
		if err == nil {
			err = s.InteractionRespond(i.Interaction, &discordgo.InteractionResponse{Type: discordgo.InteractionResponseDeferredMessageUpdate})
		}
		if err != nil {
			log.Println("the floor:", err)
		}
	})
	if err := session.Open(); err != nil {
		return err
	}
	serveParent(rpc.NewServer())
	return nil
}

// bareWrite puts one value of about a snapshot's size.
func bareWrite(key string) func(*bolt.Tx) error {
	return func(tx *bolt.Tx) error {
		bucket, err := tx.CreateBucketIfNotExists([]byte("tables"))
		if err != nil {
			return err
		}
		return bucket.Put([]byte(key), make([]byte, 2000))
	}
}

// redirect sends to the stand-in what discordgo addresses to Discord.
type redirect struct {
	to   *url.URL
	next http.RoundTripper
}

func (r redirect) RoundTrip(req *http.Request) (*http.Response, error) {
	req = req.Clone(req.Context())
	req.URL.Scheme, req.URL.Host, req.Host = r.to.Scheme, r.to.Host, r.to.Host
	return r.next.RoundTrip(req)
}

// A floor is that child, and a stand-in of its own.
type floor struct {
	*standin.Discord
	web      *httptest.Server
	child    *child
	user     string
	channels []string
}

func (b *bench) startFloor(ctx context.Context) (f *floor, err error) {
	f = &floor{Discord: newDiscord(1, 0)}
	f.web = httptest.NewServer(f)
	server := f.AddServer(standin.Server{Name: "Games"})
	f.user = f.AddUser(standin.User{Username: "ann"})
	f.SetMember(server, standin.Member{User: f.user})
	for range crowd {
		f.channels = append(f.channels, f.AddChannel(standin.Channel{Server: server, Name: "table"}))
	}
	if f.child, err = startChild("floor", "--url", f.web.URL, "--database", filepath.Join(b.scratch, "floor.db")); err != nil {
		return nil, err
	}
	return f, f.WaitConnected(ctx)
}

// mirror returns the same click on a copy of the same message, in the floor's
// nth channel, so that the floor has as much to decode as the bot.
func (f *floor) mirror(c click, n int) click {
	c.discord, c.user, c.message.Channel = f.Discord, f.user, f.channels[n]
	c.message.ID = f.PostCopy(c.message.Channel, c.message)
	return c
}

func (f *floor) close() error {
	defer f.web.Close()
	defer f.Close()
	return errors.Join(f.child.stop(), violations(f.Discord))
}
