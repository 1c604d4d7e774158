package commands

import (
	"cmp"
	"slices"
	"time"

	"turnkeeper/bot/discord"
	"turnkeeper/bot/internal/layout"
	"turnkeeper/bot/internal/zone"
	"turnkeeper/games/table"
	"turnkeeper/store"
)

const localTime = "Mon 15:04"

func timezoneCommand() command {
	return command{
		name: "host timezone", help: "See or set the server's time zone, which is the default for its people", hosts: true,
		options: []discord.Option{{Name: "zone", Help: "A city, a name such as Europe/Paris, UTC+2, or off", Autocomplete: true, MaxLength: maxInput}},
		run:     (*request).timezone, suggest: (*request).suggestZones,
	}
}

func (r *request) timezone() error {
	if r.text("zone") != "" {
		if err := r.setServerZone(); err != nil {
			return err
		}
	}
	server, err := r.Store.Server(r.Guild)
	if err != nil {
		return err
	}
	if server.Zone == "" {
		return r.say("This server has no time zone, so it goes by UTC. Set one as in `/host timezone zone:London`.")
	}
	loc, err := time.LoadLocation(server.Zone)
	if err != nil {
		return err
	}
	return r.say("This server's time zone is " + describeZone(r.Clock.Now().Wall.In(loc)) +
		". It is the default for anyone without a `/game settings timezone`. `/host timezone zone:off` clears it.")
}

// setServerZone keeps the zone that was given, and has the server's tables act on it.
func (r *request) setServerZone() error {
	name, err := r.zoneName("zone")
	if err != nil {
		return err
	}
	if err := r.Store.ChangeServer(r.Guild, func(s *store.Server) { s.Zone = name }); err != nil {
		return err
	}
	_, err = r.doAll(table.Recheck{})
	return err
}

// zoneName reads an option that is a time zone. It is empty for none.
func (r *request) zoneName(option string) (string, error) {
	if typed := r.text(option); meansOff(typed) || slices.Contains([]string{"default", "server", "reset"}, folded(typed)) {
		return "", nil
	}
	name, err := zone.Find(r.text(option))
	if err != nil {
		return "", unreadable(option, err)
	}
	return name, nil
}

// localNow returns the time in a person's zone: their own, or else the server's, or else UTC.
func (r *request) localNow(own table.Settings) (time.Time, error) {
	server, err := r.Store.Server(r.Guild)
	if err != nil {
		return time.Time{}, err
	}
	loc, err := time.LoadLocation(cmp.Or(own.Zone, server.Zone))
	if err != nil {
		return time.Time{}, err
	}
	return r.Clock.Now().Wall.In(loc), nil
}

func describeZone(now time.Time) string {
	return zone.Label(now.Location().String()) + ", where it is " + now.Format(localTime)
}

func (r *request) suggestZones(typed string) (found []discord.Choice, err error) {
	if meansOff(typed) {
		found = append(found, discord.Choice{Label: "off (clear the time zone)", Value: "off"})
	}
	for _, place := range zone.Suggest(typed, layout.MenuSize-len(found)) {
		loc, err := time.LoadLocation(place.Zone)
		if err != nil {
			return nil, err
		}
		label := zone.Label(place.Zone)
		if place.Name != label {
			label = place.Name + " (" + label + ")"
		}
		found = append(found, discord.Choice{Label: label + " · " + r.Clock.Now().Wall.In(loc).Format(localTime), Value: place.Zone})
	}
	return found, nil
}
