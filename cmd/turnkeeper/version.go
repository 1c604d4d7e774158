package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

// version names this build by what the go command stamped on it: a tag, or
// else the date and hash of its commit.
func version() string {
	release := "(devel)"
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		release = build.Main.Version
	}
	return fmt.Sprintf("%s, %s, %s/%s", release, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
