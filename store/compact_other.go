//go:build !unix

package store

import "os"

// matchOwner has nothing to do where a new file inherits its folder's permissions.
func matchOwner(string, os.FileInfo) error { return nil }
