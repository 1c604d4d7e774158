package store

import (
	"errors"
	"time"
)

// A Season is a stretch of a server's results. The first begins by itself, with no name.
type Season struct {
	Name     string    `json:"name,omitempty"`
	Closed   time.Time `json:"closed,omitzero"`
	Unposted bool      `json:"unposted,omitempty"` // it is closed, and its standings are not known to have been posted
}

func (tx txn) seasons(guild string) ([]Season, error) {
	seasons := []Season{{}}
	err := tx.get(seasonsBucket, []byte(guild), &seasons)
	return seasons, err
}

// ChangeSeasons replaces a server's seasons with those that change returns, and no
// game can finish in between. change may be called more than once.
func (s *Store) ChangeSeasons(guild string, change func(Results) []Season) error {
	return s.update(func(tx txn) error {
		results, err := tx.results(guild)
		if err != nil {
			return err
		}
		return errors.Join(tx.enrol(guild), tx.put(seasonsBucket, []byte(guild), change(results)))
	})
}

// scrubSeasons erases each season's name that names the user.
func (s *scrubber) scrubSeasons(tx txn) (err error) {
	changed := map[string][]Season{}
	for guild, v := range tx.scan(seasonsBucket, nil) {
		var seasons []Season
		err = errors.Join(err, decode(v, &seasons))
		for i, season := range seasons {
			if s.names.MatchString(season.Name) {
				seasons[i].Name = "" // it goes by its number again
				changed[string(guild)] = seasons
			}
		}
	}
	for guild, seasons := range changed {
		err = errors.Join(err, tx.put(seasonsBucket, []byte(guild), seasons))
	}
	return err
}
