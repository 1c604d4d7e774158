package main

import (
	"errors"
	"fmt"
	"regexp"
	"time"

	"turnkeeper/store"
)

type eraseCommand struct {
	User string `arg:"" name:"user-id" help:"The person's Discord id: with Developer Mode on, right-click them and choose Copy User ID."`
	configFlag
}

func (*eraseCommand) Help() string {
	return `Takes a person from every table, as /game leave would, and removes their id, names, settings and results from the data file. Their moves stay in the records, under no name. Stop the bot first. There is no undoing it, except from a backup.

Examples:

	turnkeeper erase 1323802873036800123
	turnkeeper erase 1323802873036800123 --config /etc/turnkeeper.yaml`
}

// pastedID matches an id by itself or in a mention.
var pastedID = regexp.MustCompile(`^\s*(?:<@!?|@)?([1-9]\d{16,19})>?\s*$`)

func (c *eraseCommand) Run(p process) error {
	id := pastedID.FindStringSubmatch(c.User)
	if id == nil {
		return fmt.Errorf("%q is no Discord id, which has 17 to 20 digits: turn on Developer Mode in Discord's settings, "+
			"right-click the person and choose Copy User ID", c.User)
	}
	settings, err := c.load(p)
	if err != nil {
		return err
	}
	erased, err := store.Erase(settings.Database, id[1], settings.Games, time.Now())
	if errors.Is(err, store.ErrInUse) {
		return fmt.Errorf("the bot is running on %s, so nothing was erased: stop it, run this again, and then start it", settings.Database)
	}
	if err != nil {
		return err
	}

	if erased.Tables+erased.Entries == 0 {
		fmt.Fprintf(p.stdout, "%s holds nothing about %s.\n", settings.Database, id[1])
	} else {
		fmt.Fprintf(p.stdout, "Erased %s from %s.\n  Tables that named them: %d\n  Tables that they have now left: %d\n  Settings and results removed: %d\n",
			id[1], settings.Database, erased.Tables, erased.Left, erased.Entries)
		fmt.Fprintln(p.stdout, "The records of their games still verify, but with a new digest.")
	}
	for _, table := range erased.Faulty {
		fmt.Fprintf(p.stdout, "Table %d has a fault, so they could not leave it; they are erased from it all the same.\n", table)
	}
	fmt.Fprintf(p.stdout, "Backups in %s keep what they had until they are rotated out or deleted. Messages on Discord are untouched.\n", settings.Backups.Folder)
	return nil
}
