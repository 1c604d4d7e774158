package store_test

import (
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"turnkeeper/store"
)

// A limit on the size of files stops a child's first start at a chosen byte.
func TestAFirstStartThatIsCutShortLeavesNothingToRefuse(t *testing.T) {
	if limit, path, child := strings.Cut(os.Getenv("TURNKEEPER_TEST_CUT"), " "); child {
		size, err := strconv.ParseUint(limit, 10, 64)
		must(t, err)
		must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: size, Max: size}))
		_, err = store.Open(path, store.Options{})
		t.Fatal(err)
	}
	for _, limit := range []string{"0", "100", "8192", "16384"} {
		path := newPath(t)
		child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), "TURNKEEPER_TEST_CUT="+limit+" "+path)
		if said, _ := child.CombinedOutput(); !strings.Contains(string(said), "file too large") {
			t.Fatalf("the start was not stopped at %s bytes: %s", limit, said)
		}
		fill(t, open(t, path, store.Options{}), 1)
	}
}

func TestAFileIsCreatedWhereALinkPoints(t *testing.T) {
	path := newPath(t)
	must(t, os.Symlink("elsewhere.db", path))
	fill(t, open(t, path, store.Options{}), 1)
	if got := strings.Join(names(t, strings.TrimSuffix(path, "turnkeeper.db")), " "); got != "elsewhere.db turnkeeper.db" {
		t.Errorf("the folder has %s", got)
	}
}
