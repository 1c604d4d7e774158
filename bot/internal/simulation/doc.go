// Package simulation holds the tests that put the real bot and store through
// faults, against the stand-in for Discord.
//
// In TestSimulation one seed chooses what erratic players and hosts do at
// several tables, and what goes wrong meanwhile. Whenever the bot has come to
// rest, an oracle compares what the channels show with what the records say,
// and keeps a stopwatch of its own. Then the faults stop, and every game must
// be played to its end.
//
//	go test ./bot/internal/simulation -run Simulation -v -games 1000 -steps 1000 -timeout 1h
//	go test ./bot/internal/simulation -run Simulation -v -seed 17 -steps 1000
//
// A seed fixes every choice, but not how goroutines interleave, so a failure
// that needs a race may take a few reruns (-count) to come back.
package simulation
