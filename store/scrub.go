package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"turnkeeper/games/table"
)

// What stands for every erased person. A record must say that a move was a
// person's, so their id is replaced rather than dropped.
const (
	erasedID   = "0"
	erasedName = "Erased"
	erasedText = "(erased)"
)

// tableBuckets hold the values in which a table can name a person.
func tableBuckets() []string {
	return []string{tablesBucket, outboxBucket, logBucket, matchesBucket, quarantineBucket}
}

// A scrubber takes a user out of all that is kept of a table. It works on plain
// JSON, so it also reaches a table that the moderator cannot load.
type scrubber struct {
	user   string
	tables []uint64 // that name them
	id     *regexp.Regexp
	names  *regexp.Regexp // any that they went by, or their id, as a whole word
}

// newScrubber finds where an id is a person's, and the names that go with it.
// So a channel's or a server's id, given by mistake, finds nothing.
func (s *Store) newScrubber(user string) (*scrubber, error) {
	id := regexp.QuoteMeta(user)
	naming := regexp.MustCompile(`(?:"user":"|@!?)` + id + `\b(?:","name":("(?:[^"\\]|\\.)+"))?`)
	tables, names := map[uint64]bool{}, map[string]bool{id: true}
	err := s.view(func(tx txn) error {
		for _, bucket := range tableBuckets() {
			for k, v := range tx.scan(bucket, nil) {
				if !bytes.Contains(v, []byte(user)) {
					continue // which is far quicker than the pattern
				}
				for _, match := range naming.FindAllSubmatch(v, -1) {
					tables[lastNumber(k[:8])] = true
					var name string
					if json.Unmarshal(match[1], &name) == nil && bare(name) != "" {
						names[regexp.QuoteMeta(bare(name))] = true
					}
				}
			}
		}
		return nil
	})
	return &scrubber{
		user:   user,
		tables: slices.Sorted(maps.Keys(tables)),
		id:     regexp.MustCompile(`\b` + id + `\b`),
		names:  regexp.MustCompile(`(?i)(^|[^\pL\pN])(` + strings.Join(slices.Sorted(maps.Keys(names)), "|") + `)($|[^\pL\pN])`),
	}, err
}

// rowsOf copies out a table's values, each with its whole key.
func (tx txn) rowsOf(id uint64) (rows []row) {
	for _, bucket := range tableBuckets() {
		for k, v := range tx.scan(bucket, key(id)) {
			rows = append(rows, row{bucket: bucket, key: bytes.Clone(k), value: bytes.Clone(v)})
		}
	}
	return rows
}

func (s *scrubber) scrub(tx txn, id uint64) (err error) {
	for _, r := range tx.rowsOf(id) {
		var m table.Message
		if r.bucket == outboxBucket && json.Unmarshal(r.value, &m) == nil && m.DM == s.user {
			err = errors.Join(err, tx.bucket(r.bucket).Delete(r.key))
		} else if clean := s.clean(r.value); !bytes.Equal(clean, r.value) {
			err = errors.Join(err, tx.bucket(r.bucket).Put(r.key, clean))
		}
	}
	return errors.Join(err, tx.bucket(shelfBucket).Delete(shelfKey(id, s.user)))
}

// scrubServers takes the user out of each server's pause, which may have had no table to name them.
func (s *scrubber) scrubServers(tx txn) (err error) {
	var rows []row
	for k, v := range tx.scan(serversBucket, nil) {
		var server Server
		if decode(v, &server) != nil || server.Pause == nil {
			continue
		}
		pause := server.Pause
		if pause.Reason != "" && (pause.By == s.user || s.names.MatchString(pause.Reason)) {
			pause.Reason = erasedText
		}
		if pause.By == s.user {
			pause.By, pause.Name = erasedID, erasedName
		}
		value, failure := json.Marshal(server)
		rows, err = append(rows, row{key: bytes.Clone(k), value: value}), errors.Join(err, failure)
	}
	for _, r := range rows {
		err = errors.Join(err, tx.bucket(serversBucket).Put(r.key, r.value))
	}
	return err
}

// clean returns a stored value without the user, and byte for byte the same if it had no trace of them.
func (s *scrubber) clean(data []byte) []byte {
	var value any
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	if !json.Valid(data) || decoder.Decode(&value) != nil {
		return s.names.ReplaceAll(data, []byte("${1}"+erasedID+"${3}"))
	}
	clean := s.value(value)
	if reflect.DeepEqual(clean, value) {
		return data
	}
	data, _ = json.Marshal(clean) // it has only what was just decoded
	return data
}

func (s *scrubber) value(value any) any {
	switch v := value.(type) {
	case string:
		return s.text(v)
	case []any:
		kept := []any{}
		for _, item := range v {
			if item != s.user { // as in a list of whom to ping
				kept = append(kept, s.value(item))
			}
		}
		return kept
	case map[string]any:
		return s.object(v)
	}
	return value
}

func (s *scrubber) object(fields map[string]any) map[string]any {
	theirs := fields["user"] == s.user || fields["by"] == s.user
	kept := map[string]any{}
	for name, value := range fields {
		text, _ := value.(string)
		reason := name == "reason" || name == "words" || name == "detail" && fields["event"] == "pause"
		switch {
		case name == s.user:
		case name == "name" && theirs:
			kept[name] = erasedName
		case reason && theirs, (reason || name == "channel_name" || name == "title" || name == "welcome") && s.names.MatchString(bare(text)):
			kept[name] = erasedText
		default:
			kept[name] = s.value(value)
		}
	}
	return kept
}

// The moderator repeats a person's own words only in these marks, and on the line that mentions them.
var quotation = regexp.MustCompile(`(?m)^([^“\n]*)“(.*)”`)

func (s *scrubber) text(text string) string {
	text = quotation.ReplaceAllStringFunc(text, func(line string) string {
		parts := quotation.FindStringSubmatch(line)
		if s.id.MatchString(parts[1]) || s.names.MatchString(bare(parts[2])) {
			return parts[1] + "“" + erasedText + "”"
		}
		return line
	})
	return s.id.ReplaceAllString(text, erasedID)
}

// bare drops what the moderator adds to keep a person's words from acting as markdown.
func bare(text string) string { return strings.NewReplacer(`\`, "", "\u200b", "").Replace(text) }
