package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"time"
)

// A Preset is a server's own way to open a game.
type Preset struct {
	Name     string          `json:"name"`
	Game     string          `json:"game"`
	Options  json.RawMessage `json:"options"`
	Deadline time.Duration   `json:"deadline,omitempty"` // zero for the config's
	Title    string          `json:"title,omitempty"`
	Welcome  string          `json:"welcome,omitempty"`
}

// Presets returns a server's presets.
func (s *Store) Presets(guild string) (presets []Preset, err error) {
	err = s.view(func(tx txn) error { return tx.get(presetsBucket, []byte(guild), &presets) })
	return presets, err
}

// ChangePresets edits a server's presets. change may be called more than once.
func (s *Store) ChangePresets(guild string, change func([]Preset) []Preset) error {
	return s.update(func(tx txn) error {
		var presets []Preset
		if err := tx.get(presetsBucket, []byte(guild), &presets); err != nil {
			return err
		}
		return errors.Join(tx.enrol(guild), tx.put(presetsBucket, []byte(guild), change(presets)))
	})
}

// scrubPresets erases each title and welcome that names the user.
func (s *scrubber) scrubPresets(tx txn) (err error) {
	var rows []row
	for k, v := range tx.scan(presetsBucket, nil) {
		if clean := s.clean(v); !bytes.Equal(clean, v) {
			rows = append(rows, row{key: bytes.Clone(k), value: clean})
		}
	}
	for _, r := range rows {
		err = errors.Join(err, tx.bucket(presetsBucket).Put(r.key, r.value))
	}
	return err
}
