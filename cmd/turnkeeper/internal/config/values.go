package config

import (
	"errors"
	"fmt"
	"maps"
	"net"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/robfig/cron/v3"

	"turnkeeper/games/span"
	"turnkeeper/internal/yamlconf"
)

func atLeast(least int) func(string) (int, error) {
	const most = 1_000_000_000
	return func(text string) (int, error) {
		n, ok := yamlconf.Integer(text)
		if !ok || n < least || n > most {
			return 0, fmt.Errorf("must be a whole number from %d to a billion", least)
		}
		return n, nil
	}
}

func duration(most time.Duration) func(string) (time.Duration, error) {
	return func(text string) (time.Duration, error) {
		d, err := span.Parse(text)
		if err == nil && (d < time.Second || d > most) {
			err = fmt.Errorf("must be from 1 second to %s", span.Format(most))
		}
		return d, err
	}
}

func oneOf[T any](choices map[string]T) func(string) (T, error) {
	return func(text string) (T, error) {
		choice, ok := choices[strings.ToLower(text)]
		if !ok {
			return choice, fmt.Errorf("must be one of %s", strings.Join(slices.Sorted(maps.Keys(choices)), ", "))
		}
		return choice, nil
	}
}

func token(text string) (Secret, error) { return bareToken(text), nil }

// bareToken drops what gets copied along with a token: spaces, the quotes of
// an environment file, and the "Bot" of an Authorization header.
func bareToken(text string) Secret {
	return Secret(strings.TrimPrefix(strings.Trim(text, " \t\r\n\"'"), "Bot "))
}

func filePath(text string) (string, error) {
	if strings.HasPrefix(text, "~") {
		return "", errors.New("only a shell knows what ~ stands for; write the path in full")
	}
	return text, nil
}

func webAddress(text string) (string, error) {
	address, err := url.Parse(text)
	if err != nil || address.Host == "" || address.Scheme != "https" && address.Scheme != "http" {
		return "", errors.New("must be an address that starts with https:// or http://")
	}
	return strings.TrimRight(address.String(), "/"), nil
}

func isOff(text string) bool {
	on, err := yamlconf.Boolean(text)
	return err == nil && !on
}

func listenAddress(text string) (string, error) {
	if isOff(text) {
		return "", nil
	}
	if _, port, err := net.SplitHostPort(text); err == nil {
		if _, err := strconv.ParseUint(port, 10, 16); err == nil {
			return text, nil
		}
	}
	return "", errors.New("must be a host and a port, such as 127.0.0.1:9090, or off")
}

func schedule(text string) (string, error) {
	if isOff(text) {
		return "", nil
	}
	text = strings.Join(strings.Fields(text), " ")
	// One word can only be a name such as @daily. Marking it so also keeps a
	// lone "TZ=…" from cron, which would panic.
	if strings.HasPrefix(text, "@") || !strings.Contains(text, " ") {
		text = "@" + strings.ToLower(strings.TrimPrefix(text, "@"))
	}
	times, err := cron.ParseStandard(text)
	if err != nil {
		return "", errors.New(`must be "@daily", "@every 6h", five cron fields such as "30 4 * * *", or off`)
	}
	if times.Next(time.Unix(0, 0)).IsZero() {
		return "", errors.New("names a day that never comes")
	}
	return text, nil
}
