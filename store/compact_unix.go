//go:build unix

package store

import (
	"os"
	"syscall"
)

func matchOwner(path string, model os.FileInfo) error {
	if os.Geteuid() != 0 {
		return nil // nobody else may give a file away
	}
	owner := model.Sys().(*syscall.Stat_t)
	return os.Chown(path, int(owner.Uid), int(owner.Gid))
}
