package table

import "fmt"

// The limits of a record, which docs/dice.md states. A real one is five levels
// deep, and would outgrow what Discord takes before it had this many values.
const (
	maxRecordDepth  = 16
	maxRecordValues = 1_500_000
)

// checkExtent refuses JSON that would take far more memory than its length:
// each level is indented for the digest, and each item of a list is decoded
// into a whole move. It leaves faults of syntax to the decoder.
func checkExtent(data []byte) error {
	var depth, values int
	var quoted bool
	for i := 0; i < len(data); i++ {
		switch c := data[i]; {
		case c == '"':
			quoted = !quoted
		case quoted:
			if c == '\\' {
				i++
			}
		case c == '{' || c == '[':
			depth++
			values++
		case c == '}' || c == ']':
			depth--
		case c == ',':
			values++
		}
		if depth > maxRecordDepth {
			return fmt.Errorf("it is nested more deeply than the limit of %d levels", maxRecordDepth)
		}
		if values > maxRecordValues {
			return fmt.Errorf("it has more than the limit of %d values", maxRecordValues)
		}
	}
	return nil
}
