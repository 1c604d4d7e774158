package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const backupTime = "20060102-150405"

// Backup writes a consistent copy of the data file into a folder, while play
// goes on, checks it, and then removes all but the newest keep copies. A copy is
// itself a data file. An empty folder means "backups", beside the data file.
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
	if _, err := check(partial, checkedAlways); err != nil {
		return "", fmt.Errorf("the copy failed its check, so it is discarded and every earlier backup is kept; "+
			"stop the bot and run `turnkeeper doctor`, and if that finds nothing, suspect the disk of %s. The check says: %w",
			folder, errors.Join(err, os.Remove(partial)))
	}
	if err := os.Rename(partial, path); err != nil {
		return "", err
	}
	return path, prune(folder, prefix, filepath.Base(path), keep)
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
// Those dated after the one just written are neither counted nor removed: the
// clock was wrong then or is wrong now, and in that case they are the best there are.
func prune(folder, prefix, written string, keep int) error {
	files, err := os.ReadDir(folder) // sorted by name, and so by time
	var older []string
	for _, file := range files {
		stamp, ours := strings.CutPrefix(file.Name(), prefix)
		if _, bad := time.Parse(backupTime+".db", stamp); ours && bad == nil && file.Name() < written {
			older = append(older, file.Name())
		}
	}
	for _, name := range older[:max(0, len(older)-max(0, keep-1))] {
		err = errors.Join(err, os.Remove(filepath.Join(folder, name)))
	}
	return err
}
