package operating_test

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"turnkeeper/bot"
	"turnkeeper/bot/internal/cast"
)

func TestCronWritesABackupThatPlaysOn(t *testing.T) {
	c := newClub(t)
	folder := filepath.Join(t.TempDir(), "not", "there", "yet")
	c.Options.Backups = bot.Backups{Schedule: "@every 1s", Folder: folder, Keep: 2}
	at := c.Table("table")
	c.Start()
	at.Begin("doomsday", c.ann, c.bob)
	saved := at.Play(5)

	// A backup is named for its time, so this one began after those moves.
	c.Wait(time.Minute)
	var backup []byte
	cast.Await(t, "a backup", func() bool {
		var err error
		backup, err = os.ReadFile(filepath.Join(folder, "turnkeeper-20270101-120100.db"))
		return err == nil
	})

	at.Play(3)
	c.Wait(time.Hour)
	c.Stop()
	c.Must(os.WriteFile(c.Path, backup, 0o600))
	c.Start()
	if restored := at.Record(0); !reflect.DeepEqual(restored.Moves, saved.Moves) {
		t.Errorf("the restored game has the moves\n%+v\nwant\n%+v", restored.Moves, saved.Moves)
	}
	at.Finish()
}
