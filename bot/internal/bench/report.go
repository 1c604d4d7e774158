package main

import (
	"fmt"
	"io"
	"slices"
	"time"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// A row is one line of the results. One without a target is only for information.
type row struct {
	what, measured, floor string
	ratio                 float64
	target                string
	met                   bool
}

func (b *bench) add(r row) { b.rows = append(b.rows, r) }

// compare adds a row whose time may be at most so many times its floor.
func (b *bench) compare(what string, measured, floor time.Duration, most float64) {
	ratio := float64(measured) / float64(floor)
	b.add(row{what, brief(measured), brief(floor), ratio, fmt.Sprintf("at most %v×", most), ratio <= most})
}

func printTable(w io.Writer, rows []row) {
	fmt.Fprintln(w, "| What | Measured | Floor | Ratio | Target | |\n|---|--:|--:|--:|---|---|")
	for _, r := range rows {
		var ratio, verdict string
		if r.ratio != 0 {
			ratio = fmt.Sprintf("%.2f", r.ratio)
		}
		if r.met {
			verdict = "met"
		} else if r.target != "" {
			verdict = "**missed**"
		}
		fmt.Fprintf(w, "| %s | %s | %s | %s | %s | %s |\n", r.what, r.measured, r.floor, ratio, r.target, verdict)
	}
}

// text is Sprintf with commas in large numbers.
func text(format string, args ...any) string {
	return message.NewPrinter(language.English).Sprintf(format, args...)
}

// brief gives a time to three figures.
func brief(d time.Duration) string {
	switch {
	case d.Abs() < time.Millisecond:
		return fmt.Sprintf("%.3g µs", d.Seconds()*1e6)
	case d.Abs() < time.Second:
		return fmt.Sprintf("%.3g ms", d.Seconds()*1e3)
	}
	return fmt.Sprintf("%.3g s", d.Seconds())
}

type samples []time.Duration

func (s samples) percentile(p int) time.Duration {
	return slices.Sorted(slices.Values(s))[(len(s)-1)*p/100]
}

func (s samples) median() time.Duration { return s.percentile(50) }

// time adds how long work takes.
func (s *samples) time(work func() error) error {
	began := time.Now()
	err := work()
	*s = append(*s, time.Since(began))
	return err
}
