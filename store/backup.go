package store

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const backupTime = "20060102-150405"

// Backup writes a consistent copy of the data file into a folder, while play
// goes on, and then removes all but the newest keep copies. A copy is itself a
// data file. An empty folder means "backups", beside the data file.
func (s *Store) Backup(folder string, keep int, now time.Time) (path string, err error) {
	if folder == "" {
		folder = filepath.Join(filepath.Dir(s.db.Path()), "backups")
	}
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", err
	}
	name := filepath.Base(s.db.Path())
	prefix := strings.TrimSuffix(name, filepath.Ext(name)) + "-"
	path = filepath.Join(folder, prefix+now.UTC().Format(backupTime)+".db")

	// Only a whole copy ever bears a backup's name.
	partial := filepath.Join(folder, prefix+"partial")
	if err := s.copyTo(partial); err != nil {
		return "", errors.Join(err, os.RemoveAll(partial))
	}
	if err := os.Rename(partial, path); err != nil {
		return "", err
	}
	return path, prune(folder, prefix, keep)
}

func (s *Store) copyTo(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	err = s.view(func(tx txn) error {
		_, err := tx.WriteTo(file)
		return err
	})
	return errors.Join(err, file.Sync(), file.Close())
}

// prune removes the oldest backups, and nothing else that the folder may hold.
func prune(folder, prefix string, keep int) error {
	files, err := os.ReadDir(folder) // sorted by name, and so by time
	var backups []string
	for _, file := range files {
		stamp, ours := strings.CutPrefix(file.Name(), prefix)
		if _, bad := time.Parse(backupTime+".db", stamp); ours && bad == nil {
			backups = append(backups, file.Name())
		}
	}
	for _, name := range backups[:max(0, len(backups)-keep)] {
		err = errors.Join(err, os.Remove(filepath.Join(folder, name)))
	}
	return err
}
