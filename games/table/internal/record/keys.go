package record

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
)

// checkKeys refuses keys that a person and the decoder would read differently.
// The decoder takes the last of several, and ignores their case.
func checkKeys(data []byte) error {
	d := json.NewDecoder(bytes.NewReader(data))
	d.UseNumber()
	return checkValue(d, false)
}

// checkValue reads one value. A record's own keys are in lower case, but a game spells those of its options.
func checkValue(d *json.Decoder, inOptions bool) error {
	opening, err := d.Token()
	if err != nil || opening != json.Delim('{') && opening != json.Delim('[') {
		return err
	}
	seen := map[string]string{}
	for d.More() {
		var key string
		if opening == json.Delim('{') {
			token, err := d.Token()
			if err != nil {
				return err
			}
			key, _ = token.(string)
			folded := strings.ToLower(strings.ToUpper(key)) // by way of upper case, since ſ is read as s
			switch earlier, repeated := seen[folded]; {
			case repeated && earlier == key:
				return fmt.Errorf("the key %q is repeated", key)
			case repeated:
				return fmt.Errorf("the keys %q and %q differ only in case", earlier, key)
			case key != folded && !inOptions:
				return fmt.Errorf("the keys %q and %q differ only in case, and a record has only the second", key, folded)
			}
			seen[folded] = key
		}
		if err := checkValue(d, inOptions || key == "options"); err != nil {
			return err
		}
	}
	_, err = d.Token()
	return err
}
