package zone

import (
	_ "embed"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// names are those of package time/tzdata, which has no way to list them.
//
//go:generate sh -c "unzip -Z1 $GOROOT/lib/time/zoneinfo.zip | grep / | LC_ALL=C sort >names.txt"
//go:embed names.txt
var names string

// A Place is a city, or something else that people call a zone by.
type Place struct {
	Name, Zone string
	key        string
}

var (
	namedForCity = regexp.MustCompile(`^(Africa|America|Antarctica|Arctic|Asia|Atlantic|Australia|Europe|Indian|Pacific)/`)
	vague        = regexp.MustCompile(`^Australia/(ACT|LHI|North|South|Victoria|West)$`)
)

func city(name string) string { return Label(path.Base(name)) }

// places lists the best known first, and each name once.
var places = sync.OnceValue(func() (list []Place) {
	seen := map[string]bool{}
	add := func(name, zone string) {
		if k := key(name); !seen[k] {
			seen[k] = true
			list = append(list, Place{name, zone, k})
		}
	}
	for _, z := range wellKnown {
		add(city(z.name), z.name)
	}
	for _, z := range wellKnown {
		for other := range strings.SplitSeq(z.others, ", ") {
			add(other, z.name)
		}
	}
	for _, name := range strings.Fields(names) {
		if namedForCity.MatchString(name) && !vague.MatchString(name) {
			add(city(name), name)
		}
	}
	return list
})

// index gives the zone for the key of each name and place.
var index = sync.OnceValue(func() map[string]string {
	zones := map[string]string{}
	for _, name := range strings.Fields(names) {
		zones[key(name)] = name
	}
	for _, p := range places() {
		zones[p.key] = p.Zone
	}
	return zones
})

// Suggest returns the places that a text may be the start or a part of, the
// likeliest first, and one for each zone.
func Suggest(typed string, most int) (found []Place) {
	add := func(p Place) {
		if len(found) < most && !slices.ContainsFunc(found, func(q Place) bool { return q.Zone == p.Zone }) {
			found = append(found, p)
		}
	}
	k := key(typed)
	for _, name := range ambiguous[k] {
		add(Place{Name: city(name), Zone: name})
	}
	if name, err := Find(typed); err == nil {
		i := slices.IndexFunc(places(), func(p Place) bool { return p.key == k })
		exact := Place{Name: Label(name), Zone: name}
		if i >= 0 {
			exact = places()[i]
		}
		add(exact)
	}
	for _, matches := range []func(Place) bool{
		func(p Place) bool { return strings.HasPrefix(p.key, k) },
		func(p Place) bool {
			return strings.Contains(p.key, k) || strings.Contains(strings.ToLower(strings.ReplaceAll(p.Zone, "_", "")), k)
		},
	} {
		for _, p := range places() {
			if matches(p) {
				add(p)
			}
		}
	}
	return found
}
