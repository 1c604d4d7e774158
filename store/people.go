package store

import (
	"bytes"
	"errors"

	"turnkeeper/games/table"
)

func memberKey(guild, user string) []byte { return []byte(guild + "/" + user) }

// Settings returns a person's wishes on a server.
func (s *Store) Settings(guild, user string) (settings table.Settings, err error) {
	err = s.view(func(tx txn) error { return tx.get(settingsBucket, memberKey(guild, user), &settings) })
	return settings, err
}

// ProddedByDM returns the servers on which a person has asked for prods by DM.
func (s *Store) ProddedByDM(user string) (guilds []string, err error) {
	suffix := memberKey("", user)
	err = s.view(func(tx txn) error {
		for k, v := range tx.scan(settingsBucket, nil) {
			guild, theirs := bytes.CutSuffix(k, suffix)
			if !theirs {
				continue
			}
			var settings table.Settings
			if err := decode(v, &settings); err != nil {
				return err
			}
			if settings.DM {
				guilds = append(guilds, string(guild))
			}
		}
		return nil
	})
	return guilds, err
}

// SaveSettings keeps a person's wishes. The defaults are kept as nothing.
func (s *Store) SaveSettings(guild, user string, settings table.Settings) error {
	return s.update(func(tx txn) error {
		if settings == (table.Settings{}) {
			return tx.bucket(settingsBucket).Delete(memberKey(guild, user))
		}
		return errors.Join(tx.enrol(guild), tx.put(settingsBucket, memberKey(guild, user), settings))
	})
}

// Stats are one person's totals on one server, over all games, seasons and currencies.
type Stats struct {
	User     string `json:"-"`
	Name     string `json:"name,omitempty"` // in their latest game
	Games    int    `json:"games"`
	Wins     int    `json:"wins"`
	Winnings int    `json:"winnings"`
}

// Stats returns the results of everyone who has finished a game on a server.
func (s *Store) Stats(guild string) (all []Stats, err error) {
	err = s.view(func(tx txn) error {
		all, err = tx.stats(guild)
		return err
	})
	return all, err
}

func (tx txn) stats(guild string) (all []Stats, err error) {
	prefix := memberKey(guild, "")
	for k, v := range tx.scan(statsBucket, prefix) {
		stats := Stats{User: string(k[len(prefix):])}
		if err := decode(v, &stats); err != nil {
			return nil, err
		}
		all = append(all, stats)
	}
	return all, nil
}

func (tx txn) score(guild string, scores []table.Score) error {
	for _, score := range scores {
		var stats Stats
		k := memberKey(guild, score.User)
		if err := tx.get(statsBucket, k, &stats); err != nil {
			return err
		}
		stats.Name = score.Name
		stats.Games++
		stats.Winnings += score.Winnings
		if score.Won {
			stats.Wins++
		}
		if err := tx.put(statsBucket, k, stats); err != nil {
			return err
		}
	}
	return nil
}
