package store

import (
	"errors"
	"time"

	"turnkeeper/games/table"
)

// A Server is what is kept of a Discord server, beside its tables and people.
type Server struct {
	HostRole string    `json:"host_role,omitempty"`
	Zone     string    `json:"zone,omitempty"`   // an IANA name; without one, UTC
	Removed  time.Time `json:"removed,omitzero"` // when it was found to have removed the bot

	AllowedRole string `json:"allowed_role,omitempty"` // whose members may open tables of their own

	Pause *table.ServerPause `json:"pause,omitempty"`
}

// Server returns a server's settings.
func (s *Store) Server(guild string) (server Server, err error) {
	err = s.view(func(tx txn) error { return tx.get(serversBucket, []byte(guild), &server) })
	return server, err
}

// ServerZone returns the name of a server's time zone, which is empty for UTC.
func (s *Store) ServerZone(guild string) (string, error) {
	server, err := s.Server(guild)
	return server.Zone, err
}

// ChangeServer edits a server's settings. change may be called more than once.
func (s *Store) ChangeServer(guild string, change func(*Server)) error {
	return s.update(func(tx txn) error {
		var server Server
		if err := tx.get(serversBucket, []byte(guild), &server); err != nil {
			return err
		}
		change(&server)
		return tx.put(serversBucket, []byte(guild), server)
	})
}

// enrol makes sure that a server is listed, since something of it is being kept.
func (tx txn) enrol(guild string) error {
	if tx.bucket(serversBucket).Get([]byte(guild)) != nil {
		return nil
	}
	return tx.put(serversBucket, []byte(guild), Server{})
}

// Servers lists every server of which anything has been kept since it was last purged.
func (s *Store) Servers() (guilds []string, err error) {
	return collect(s, serversBucket, nil, func(guild, _ []byte) string { return string(guild) })
}

// Purge removes all that is kept of a server: tables, records, presets, settings and results.
func (s *Store) Purge(guild string) error {
	return s.update(func(tx txn) (err error) {
		ids := map[uint64]bool{}
		for _, live := range []bool{true, false} {
			var tables []Listing
			for k, channel := range tx.scan(rostersBucket, roster(guild, live)) {
				tables = append(tables, Listing{lastNumber(k), string(channel)})
			}
			for _, l := range tables {
				ids[l.ID] = true
				err = errors.Join(err, tx.unlist(guild, live, l))
				for _, bucket := range []string{tablesBucket, outboxBucket, logBucket, matchesBucket, shelfBucket, quarantineBucket} {
					err = errors.Join(err, tx.deleteWhere(bucket, key(l.ID), nil))
				}
			}
		}
		return errors.Join(err,
			tx.deleteWhere(dueBucket, nil, func(k []byte) bool { return ids[lastNumber(k)] }),
			tx.deleteWhere(rostersBucket, departures(guild), nil),
			tx.deleteWhere(settingsBucket, memberKey(guild, ""), nil),
			tx.deleteWhere(statsBucket, memberKey(guild, ""), nil),
			tx.bucket(presetsBucket).Delete([]byte(guild)),
			tx.deleteWhere(talliesBucket, memberKey(guild, ""), nil),
			tx.bucket(seasonsBucket).Delete([]byte(guild)),
			tx.bucket(serversBucket).Delete([]byte(guild)))
	})
}
