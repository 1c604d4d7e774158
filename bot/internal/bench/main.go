// Bench measures the real bot, with durable commits, against the stand-in for
// Discord on loopback, and prints the table of docs/performance.md.
//
//	go run ./bot/internal/bench
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"time"

	"github.com/alecthomas/kong"
)

type commands struct {
	Run   bench        `cmd:"" default:"withargs" help:"Run the benchmark."`
	Bot   botCommand   `cmd:"" hidden:""`
	Floor floorCommand `cmd:"" hidden:""`
}

// A bench is one run of the benchmark.
type bench struct {
	Only      []string      `default:"clicks,start,messages,drain" enum:"clicks,start,messages,drain" help:"The parts to run."`
	Tables    []int         `default:"1000,100000" help:"How many live tables each data file holds."`
	Deadlines int           `default:"10000" help:"How many deadlines fall due at once."`
	Drain     time.Duration `default:"10s" help:"How long to watch them drain; 0 is to the end."`
	Dir       string        `type:"existingdir" help:"A folder on the disk to be measured. By default, the temporary one."`
	Profile   string        `type:"existingdir" help:"A folder for CPU profiles of each bot."`

	scratch string
	casts   casts
	sites   []*site // one for each of Tables, fewest first
	rows    []row
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	cli := kong.Parse(new(commands), kong.BindTo(ctx, (*context.Context)(nil)))
	cli.FatalIfErrorf(cli.Run())
}

func (b *bench) Run(ctx context.Context) (err error) {
	began := time.Now()
	if slices.Sort(b.Tables); len(b.Tables) == 0 || b.Tables[0] < fewestTables {
		return fmt.Errorf("--tables takes numbers from %d up, since the benchmark plays at that many", fewestTables)
	}
	if b.scratch, err = os.MkdirTemp(b.Dir, "turnkeeper-bench-"); err != nil {
		return err
	}
	defer func() {
		for _, s := range b.sites {
			err = errors.Join(err, s.close())
		}
		err = errors.Join(err, os.RemoveAll(b.scratch))
	}()
	if b.casts, err = rehearse(300); err != nil {
		return err
	}

	// Start goes after clicks, since it stops the bots that they share.
	for _, part := range []struct {
		name string
		run  func(context.Context) error
	}{{"clicks", b.clicks}, {"start", b.start}, {"messages", b.messages}, {"drain", b.drain}} {
		if !slices.Contains(b.Only, part.name) {
			continue
		}
		log.Println("measuring:", part.name)
		if err := part.run(ctx); err != nil {
			return fmt.Errorf("%s: %w", part.name, err)
		}
	}
	printTable(os.Stdout, b.rows)
	fmt.Printf("\n%s on %s/%s with %d cores, in %v.\n",
		runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), time.Since(began).Round(time.Second))
	return nil
}

// needSites builds the data files that clicks and start share, and starts their bots.
func (b *bench) needSites(ctx context.Context) error {
	for _, live := range b.Tables[len(b.sites):] {
		s, err := b.build(ctx, plan{live: live})
		if err != nil {
			return err
		}
		b.sites = append(b.sites, s)
		began := time.Now()
		if err := s.startAndSettle(ctx); err != nil {
			return err
		}
		s.catchUp = time.Since(began)
	}
	return nil
}

func (b *bench) smallest() *site { return b.sites[0] }

func (b *bench) largest() *site { return b.sites[len(b.sites)-1] }
