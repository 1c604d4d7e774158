// Turnkeeper hosts slow play-by-post games on Discord.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"

	"turnkeeper/cmd/turnkeeper/internal/config"
)

// commands is the command line. Each command has a file of its own, with a
// Help method that gives examples and a Run method that may ask for a
// [context.Context] and a [process].
type commands struct {
	Version kong.VersionFlag `help:"Print the version and exit."`

	Sandbox  sandboxCommand  `cmd:"" help:"Play in a browser, against a local stand-in for Discord. No token is needed."`
	Run      runCommand      `cmd:"" help:"Host games on Discord."`
	Doctor   doctorCommand   `cmd:"" help:"Check the config, the token, the gateway and the data file, and print the invite link."`
	Erase    eraseCommand    `cmd:"" help:"Erase one person from the data file."`
	Simulate simulateCommand `cmd:"" help:"Playtest a game, to tune its options."`
	Verify   verifyCommand   `cmd:"" help:"Check the dice and moves of a game's record."`
}

const description = `Turnkeeper hosts slow play-by-post games on Discord.

Examples:

	turnkeeper sandbox
	DISCORD_TOKEN=... turnkeeper run
	turnkeeper verify game.json --digest HEX
	turnkeeper simulate --help`

// A process is what a command may use of the world outside it.
type process struct {
	stdout, stderr io.Writer
	getenv         func(string) string
}

const (
	exitFailure     = 1
	exitUsage       = 2
	exitInterrupted = 130
)

// errInterrupted is for a command that a signal kept from finishing its work.
var errInterrupted = errors.New("interrupted")

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	os.Exit(run(ctx, os.Args[1:], os.Stdout, os.Stderr, os.Getenv))
}

// run carries out a command line and returns its exit status.
func run(ctx context.Context, args []string, stdout, stderr io.Writer, getenv func(string) string) int {
	answered := false // by --help or --version
	parser := kong.Must(&commands{},
		kong.Name("turnkeeper"),
		kong.Description(description),
		kong.Vars{"version": "turnkeeper " + version(), "games": config.GameNames(allGames())},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Writers(stdout, stderr),
		kong.Exit(func(int) { answered = true }),
		kong.BindFor(ctx),
		kong.Bind(process{stdout: stdout, stderr: stderr, getenv: getenv}),
	)
	if len(args) == 0 || args[0] == "help" {
		args = append([]string{"--help"}, args[min(1, len(args)):]...)
	}
	command, err := parser.Parse(args)
	if answered {
		return 0
	}
	if err != nil {
		fmt.Fprintf(stderr, "turnkeeper: %v\nRun turnkeeper --help to see how it is used.\n", err)
		return exitUsage
	}

	if err := command.Run(); err != nil {
		fmt.Fprintln(stderr, "turnkeeper:", err)
		if errors.Is(err, errInterrupted) {
			return exitInterrupted
		}
		return exitFailure
	}
	return 0
}
