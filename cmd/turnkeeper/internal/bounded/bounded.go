// Package bounded reads files that may be huge or endless.
package bounded

import (
	"fmt"
	"io"
	"os"
)

// ReadFile is os.ReadFile for a file of at most so many MiB. It counts what it
// reads, since a device or a pipe does not tell its size.
func ReadFile(path string, mebibytes int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, int64(mebibytes)<<20+1))
	if len(data) > mebibytes<<20 {
		return nil, fmt.Errorf("%s is larger than the limit of %d MiB; is it the right file?", path, mebibytes)
	}
	return data, err
}
