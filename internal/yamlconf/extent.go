package yamlconf

import (
	"fmt"

	"go.yaml.in/yaml/v3"
)

// The limits of a config file, which config.example.yaml states.
const (
	MaxMebibytes = 1
	maxDepth     = 16
	maxNodes     = 10_000
)

var errTooDeep = fmt.Errorf("is nested more deeply than the limit of %d levels", maxDepth)

// An extent is how much a file holds with its aliases written out.
type extent struct{ nodes, bytes int }

// add counts a node and all that it holds, and stops at the first limit passed.
// An anchor that holds itself passes the limit of depth.
func (x *extent) add(node *yaml.Node, depth int) error {
	at := Entry{Line: node.Line}
	if node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	x.nodes++
	x.bytes += len(node.Value)
	switch {
	case depth > maxDepth:
		return at.Errorf("%w, or is an alias inside its own anchor", errTooDeep)
	case x.nodes > maxNodes:
		return at.Errorf("with its aliases written out, the file passes the limit of %d keys and values", maxNodes)
	case x.bytes > MaxMebibytes<<20:
		return at.Errorf("with its aliases written out, the file passes the limit of %d MiB", MaxMebibytes)
	}
	for _, child := range node.Content {
		if err := x.add(child, depth+1); err != nil {
			return err
		}
	}
	return nil
}
