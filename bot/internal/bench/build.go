package main

import (
	"context"
	"errors"
	"log"
	"math/rand/v2"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"golang.org/x/sync/errgroup"

	"turnkeeper/bot/internal/standin"
	"turnkeeper/store"
)

// A plan says what a site holds.
type plan struct {
	live, due int
	limit     int // on requests a second, or 0 for none
}

const (
	tablesPerServer = 20
	serversPerShard = 1000 // about what Discord recommends
	globalLimit     = 50
)

// build makes a site, whose bot has not started.
func (b *bench) build(ctx context.Context, p plan) (s *site, err error) {
	began := time.Now()
	servers := (p.live + p.due + tablesPerServer - 1) / tablesPerServer
	shards := (servers + serversPerShard - 1) / serversPerShard
	s = &site{Discord: newDiscord(shards, p.limit), plan: p, shards: shards, profile: b.Profile}
	s.web = httptest.NewServer(s)
	name := text("%d-live-%d-due", p.live, p.due)
	s.path = filepath.Join(b.scratch, name+".db")

	data, err := store.Open(s.path, store.Options{NoSync: true})
	if err != nil {
		return nil, err
	}
	err = s.fill(ctx, data, b.casts, addServers(s.Discord, servers))
	if err = errors.Join(err, data.Close()); err != nil {
		return nil, err
	}
	s.size, err = flush(s.path)
	log.Printf("built %s in %v", name, time.Since(began).Round(time.Second))
	return s, err
}

// flush puts a file on the disk, which the first commit would otherwise have to.
func flush(path string) (size int64, err error) {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return 0, err
	}
	return info.Size(), file.Sync()
}

func addServers(d *standin.Discord, n int) (servers []string) {
	for _, p := range people() {
		d.AddUser(standin.User{ID: p.User, Username: p.Name})
	}
	for range n {
		server := d.AddServer(standin.Server{Name: "Games"})
		for _, p := range people() {
			d.SetMember(server, standin.Member{User: p.User, Permissions: standin.ManageServer})
		}
		servers = append(servers, server)
	}
	return servers
}

// fill saves the plan's tables in a shuffled order, as they would have come.
func (s *site) fill(ctx context.Context, data *store.Store, c casts, servers []string) error {
	now, random := time.Now().UTC(), rand.New(rand.NewPCG(1, 0))
	places := make([]place, s.live+s.due)
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(256)
	for _, i := range random.Perm(len(places)) {
		// Live tables were prodded in the last twelve hours, so none is near its last call.
		cast, prodded := c.live, now.Add(-time.Duration(random.Int64N(int64(day/2))))
		if i >= s.live {
			cast, prodded = c.overdue, now.Add(-day)
		}
		if running.Err() != nil {
			break
		}
		group.Go(func() (err error) {
			places[i], err = s.addTable(data, cast[i%len(cast)], servers[i%len(servers)], prodded)
			return err
		})
	}
	s.tables, s.overdue = places[:s.live], places[s.live:]
	return errors.Join(group.Wait(), ctx.Err(), data.SaveClock(now))
}

// addTable saves a copy of a rehearsal with its whole log, and delivers its last
// message to a channel of its own.
func (s *site) addTable(data *store.Store, r *rehearsal, server string, at time.Time) (place, error) {
	t := new(store.Snapshot)
	if err := r.copyTo(&t.Table); err != nil {
		return place{}, err
	}
	t.Guild, t.Channel = server, s.AddChannel(standin.Channel{Server: server, Name: t.ChannelName})
	last, env := r.unsent[len(r.unsent)-1], envAt(r.game, t.Channel, at)
	id, err := strconv.ParseUint(s.PostCopy(t.Channel, standin.Message{Content: last.Tail}), 10, 64)
	if err != nil {
		return place{}, err
	}
	if _, err := t.Step(env, receipt(&t.Table, last, id, env)); err != nil {
		return place{}, err
	}
	err = data.Commit(store.Change{Table: t, Output: r.past, Clock: at, MaxTables: maxTables})
	return place{t.ID, t.Guild, t.Channel}, err
}
