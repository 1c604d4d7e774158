package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"turnkeeper/bot"
	"turnkeeper/bot/discord"
	"turnkeeper/cmd/turnkeeper/internal/config"
	"turnkeeper/store"
)

type doctorCommand struct {
	configFlag
	Channel channelID `placeholder:"ID" help:"Also post, edit, read and delete a message in this channel. Give its id, mention or link."`
}

func (*doctorCommand) Help() string {
	return `Checks the config file, the token, the Message Content intent, the gateway, the data file and the folder for backups, and says how to mend what is wrong. It changes nothing, unless --channel has it post a message and delete it again, and can be run beside the bot. Run it as the bot's user, in the bot's folder. It fails if a check does; a warning is no failure.

Examples:

	DISCORD_TOKEN=... turnkeeper doctor
	turnkeeper doctor --config /etc/turnkeeper.yaml
	turnkeeper doctor --channel 123456789012345678`
}

func (c *doctorCommand) Run(ctx context.Context, p process) error {
	exam := &checkup{out: p.stdout}
	settings, err := c.load(p)
	if err != nil {
		// The defaults would name another data file, and perhaps another Discord.
		exam.fail("config", err)
		exam.note("skip", "the rest", "it depends on the config; mend that, and run this again")
		return errUnwell
	}
	exam.note("ok", "config", cmp.Or(c.Config, "no file was named, so the defaults hold"))
	invite := exam.discord(ctx, settings.Discord, c.Channel)
	if ctx.Err() != nil {
		return errInterrupted
	}
	finding, err := examine(settings.Database)
	exam.check("data file", settings.Database+" "+finding, err)
	exam.backups(settings.Backups)
	if invite != "" {
		fmt.Fprintf(p.stdout, "\nThis link adds the bot to a server:\n%s\n", invite)
	}
	if exam.failed {
		return errUnwell
	}
	return nil
}

var errUnwell = errors.New("not ready: mend what is marked FAIL")

// A checkup prints one line for each check.
type checkup struct {
	out    io.Writer
	failed bool
}

func (c *checkup) note(verdict, subject, finding string) {
	fmt.Fprintf(c.out, "%-4s  %s: %s\n", verdict, subject, finding)
}

func (c *checkup) fail(subject string, err error) {
	c.failed = true
	c.note("FAIL", subject, err.Error())
}

// check notes a finding, unless there is an error to note instead.
func (c *checkup) check(subject, finding string, err error) {
	if err != nil {
		c.fail(subject, err)
		return
	}
	c.note("ok", subject, finding)
}

// discord checks the token, the intent, the gateway and any channel, and returns the invite link if it can.
func (c *checkup) discord(ctx context.Context, settings config.Discord, channel channelID) (invite string) {
	client, app, err := signIn(ctx, settings)
	if err != nil {
		c.fail("token", err)
		c.note("skip", "intent", "this and the invite link need a token that works")
		c.note("skip", "gateway", "it needs a token that works")
		if channel != "" {
			c.note("skip", "channel", "it needs a token that works")
		}
		return ""
	}
	c.note("ok", "token", "Discord knows this bot as "+app.Name)
	if app.ReadsPosts {
		c.note("ok", "intent", "Message Content is on, so a move can be a post")
	} else {
		c.note("warn", "intent", "the bot cannot read posts, and plays by commands and buttons alone; "+
			"switch on Message Content Intent on the Bot page of the developer portal")
	}
	if err := client.Greet(ctx); err != nil {
		c.fail("gateway", fmt.Errorf("it could not be opened: %w; see that any firewall or proxy lets WebSockets through, and try again", err))
	} else {
		c.note("ok", "gateway", "it opens and says Hello")
	}
	if channel != "" && ctx.Err() == nil {
		// Ctrl-C must not leave the message behind. Each request has its own time limit.
		trial{c, client, string(channel)}.run(context.WithoutCancel(ctx))
	}
	return app.InviteURL()
}

const networkCure = "look at the network and at `discord.api_url`, and try again"

func signIn(ctx context.Context, settings config.Discord) (*discord.Client, discord.App, error) {
	if settings.Token == "" {
		return nil, discord.App{}, errNoToken
	}
	client, err := discord.New(discordConfig(settings))
	if err != nil {
		return nil, discord.App{}, err
	}
	app, err := client.Hello(ctx)
	if err != nil && discord.KindOf(err) != discord.BadToken {
		err = fmt.Errorf("it could not be checked: %w; %s", err, networkCure)
	}
	return client, app, err
}

func examine(path string) (finding string, err error) {
	finding = "is a data file that this release can use"
	if err := store.Check(path); errors.Is(err, store.ErrInUse) {
		finding = "is in use by a running Turnkeeper"
	} else if err != nil {
		return "", err
	}
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		finding = "will be created at the first start"
	case err != nil:
		return "", fmt.Errorf("%w; let this user read and write it", err)
	default:
		defer file.Close()
	}
	return finding, writable(filepath.Dir(path), "database")
}

func (c *checkup) backups(settings bot.Backups) {
	if settings.Schedule == "" {
		c.note("warn", "backups", "they are off; `backups.schedule` turns them on")
		return
	}
	// The bot makes the folder itself, inside the nearest one that exists.
	folder := settings.Folder
	for !exists(folder) && filepath.Dir(folder) != folder {
		folder = filepath.Dir(folder)
	}
	finding := fmt.Sprintf("%s, into %s, keeping %d", settings.Schedule, settings.Folder, settings.Keep)
	c.check("backups", finding, writable(folder, "backups.folder"))
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// writable tries a folder, since its mode bits say nothing of a read-only mount.
func writable(folder, key string) error {
	probe, err := os.CreateTemp(folder, ".turnkeeper-doctor-")
	if err != nil {
		return fmt.Errorf("cannot write in the folder %s (%w); create it and let this user write there, or change `%s`",
			folder, errors.Unwrap(err), key)
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}
