package standintest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

const (
	specVariable = "DISCORD_OPENAPI"
	specURL      = "urn:discord:openapi"
)

// sharedSpec is nil unless the environment names a file.
var sharedSpec = sync.OnceValues(func() (*spec, error) {
	path := os.Getenv(specVariable)
	if path == "" {
		return nil, nil
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return parseSpec(data)
})

// A spec is an OpenAPI document. Its schemas are compiled as they are needed.
type spec struct {
	paths map[string]any

	mu       sync.Mutex
	compiler *jsonschema.Compiler // it remembers what it has compiled
}

func parseSpec(data []byte) (*spec, error) {
	doc, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	s := &spec{paths: dig(doc, "paths"), compiler: jsonschema.NewCompiler()}
	if s.paths == nil {
		return nil, errors.New("not an OpenAPI document")
	}
	// The document wants an integer here. Discord's manual, which prevails, wants a string.
	if fields := dig(doc, "components", "schemas", "ApplicationCommandUpdateRequest", "properties"); fields != nil {
		fields["default_member_permissions"] = map[string]any{"type": []any{"string", "null"}, "pattern": "^[0-9]+$"}
	}
	s.compiler.DefaultDraft(jsonschema.Draft2020)
	return s, s.compiler.AddResource(specURL, doc)
}

// dig returns the object that keys lead to, or nil.
func dig(v any, keys ...string) map[string]any {
	object, _ := v.(map[string]any)
	for _, key := range keys {
		object, _ = object[key].(map[string]any)
	}
	return object
}

// check holds a request's path, method, query and body against the document.
func (s *spec) check(r *http.Request, payload []byte) error {
	segments := strings.Split(r.URL.Path, "/")[3:] // after /api/v9
	template, inPath := s.match(segments)
	method := strings.ToLower(r.Method)
	operation := dig(s.paths, template, method)
	if operation == nil {
		return errors.New("the schema has no such path and method")
	}
	at := "/paths/" + url.PathEscape(strings.ReplaceAll(template, "/", "~1"))
	inQuery := r.URL.Query()
	given := map[any]url.Values{"path": inPath, "query": inQuery}
	err := errors.Join(s.checkParameters(at, dig(s.paths, template), given), s.checkParameters(at+"/"+method, operation, given))
	if err != nil {
		return err
	}
	if len(inQuery) > 0 {
		return fmt.Errorf("the schema has no parameter for %s", inQuery.Encode())
	}

	switch wanted := operation["requestBody"] != nil; {
	case !wanted && len(payload) > 0:
		return errors.New("the schema takes no body")
	case !wanted:
		return nil
	}
	body, err := jsonschema.UnmarshalJSON(bytes.NewReader(payload))
	if err != nil {
		return fmt.Errorf("body: %w", err)
	}
	return s.validate("body", at+"/"+method+"/requestBody/content/application~1json/schema", body)
}

// match returns the template that fits a path with the fewest parameters, and their values.
func (s *spec) match(segments []string) (best string, values url.Values) {
	for template := range s.paths {
		if strings.Count(template, "/") != len(segments) {
			continue
		}
		found, fits := url.Values{}, true
		for i, part := range strings.Split(template, "/")[1:] {
			if strings.HasPrefix(part, "{") {
				found.Set(strings.Trim(part, "{}"), segments[i])
			} else if fits = part == segments[i]; !fits {
				break
			}
		}
		if fits && (best == "" || len(found) < len(values)) {
			best, values = template, found
		}
	}
	return best, values
}

// checkParameters checks those that owner declares, and takes them out of given.
func (s *spec) checkParameters(at string, owner map[string]any, given map[any]url.Values) error {
	declared, _ := owner["parameters"].([]any)
	for i, p := range declared {
		name, _ := dig(p)["name"].(string)
		values := given[dig(p)["in"]]
		if !values.Has(name) {
			continue
		}
		var value any = values.Get(name)
		if kind := dig(p, "schema")["type"]; kind == "integer" || kind == "boolean" {
			_ = json.Unmarshal([]byte(values.Get(name)), &value) // what stays a string fails below
		}
		if err := s.validate(name, fmt.Sprintf("%s/parameters/%d/schema", at, i), value); err != nil {
			return err
		}
		values.Del(name)
	}
	return nil
}

func (s *spec) validate(what, pointer string, value any) error {
	s.mu.Lock()
	schema, err := s.compiler.Compile(specURL + "#" + pointer)
	s.mu.Unlock()
	if err != nil {
		return err
	}
	if failure, ok := errors.AsType[*jsonschema.ValidationError](schema.Validate(value)); ok {
		return fmt.Errorf("%s: %w", what, deepest(failure))
	}
	return nil
}

// deepest picks one cause, since a union gives dozens for a single mistake.
func deepest(e *jsonschema.ValidationError) *jsonschema.ValidationError {
	best := e
	for i, cause := range e.Causes {
		if leaf := deepest(cause); i == 0 || len(leaf.InstanceLocation) > len(best.InstanceLocation) {
			best = leaf
		}
	}
	return best
}
