package record

import "fmt"

// The limits of a record, which docs/dice.md states. A real one is five levels
// deep, and would outgrow what Discord takes before it had this many values.
const (
	maxRecordDepth  = 16
	maxRecordValues = 1_500_000
	maxListValues   = 400_000
)

// checkExtent refuses JSON that would take far more memory than its length:
// each level is indented for the digest, and each item of a list is decoded
// into a whole move. It leaves faults of syntax to the decoder.
func checkExtent(data []byte) error {
	var values int
	var lengths []int // of the lists and objects that are open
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
			lengths = append(lengths, 1)
			values++
		case len(lengths) == 0:
		case c == '}' || c == ']':
			lengths = lengths[:len(lengths)-1]
		case c == ',':
			lengths[len(lengths)-1]++
			values++
		}
		switch depth := len(lengths); {
		case depth > maxRecordDepth:
			return fmt.Errorf("it is nested more deeply than the limit of %d levels", maxRecordDepth)
		case depth > 0 && lengths[depth-1] > maxListValues:
			return fmt.Errorf("it has a list longer than the limit of %d values", maxListValues)
		case values > maxRecordValues:
			return fmt.Errorf("it has more than the limit of %d values", maxRecordValues)
		}
	}
	return nil
}
