package standin

import (
	"bytes"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"strings"
)

const (
	maxFile    = 10 << 20
	maxRequest = 25 << 20
)

// A call is a REST request whose body has been read.
type call struct {
	*http.Request
	route       Route
	payload     []byte
	uploads     []Attachment // each with its index for an id
	interaction *Interaction // the one whose token is in the path
	healed      <-chan struct{}
	unreadable  error
	failedCheck error
}

func (d *Discord) readCall(w http.ResponseWriter, r *http.Request, route Route) *call {
	c := &call{Request: r, route: route}
	body := http.MaxBytesReader(w, r.Body, maxRequest)
	kind, params, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	var err error
	if kind == "multipart/form-data" {
		err = c.readParts(multipart.NewReader(body, params["boundary"]), !d.opts.DiscardFiles)
	} else if c.payload, err = io.ReadAll(body); err == nil && len(c.payload) > 0 && kind != "application/json" {
		err = malformed("a body has the type %q", kind)
	}
	// The server notices that a client has gone only once the body is all read.
	_, rest := io.Copy(io.Discard, body)

	_, tooLarge := errors.AsType[*http.MaxBytesError](rest)
	_, isBug := errors.AsType[bug](err)
	switch {
	case tooLarge:
		c.unreadable = bug{codeTooLarge, Malformed, "the request is over 25 MiB"}
	case rest != nil:
		c.unreadable = codeBadBody // a client that died in mid-request has no bug
	case isBug:
		c.unreadable = err
	case err != nil:
		c.unreadable = malformed("%v", err)
	}
	return c
}

func (c *call) readParts(parts *multipart.Reader, keep bool) error {
	for {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // a wrapped EOF means that the body was cut short
			return nil
		}
		if err != nil {
			return err
		}
		if part.FormName() == "payload_json" {
			c.payload, err = io.ReadAll(part)
		} else {
			err = c.readUpload(part, keep)
		}
		if err != nil {
			return err
		}
	}
}

func (c *call) readUpload(part *multipart.Part, keep bool) error {
	index, opens := strings.CutPrefix(part.FormName(), "files[")
	index, closes := strings.CutSuffix(index, "]")
	if !opens || !closes || !isID(index) {
		return malformed("a part is named %q", part.FormName())
	}
	var data bytes.Buffer
	sink := io.Discard
	if keep {
		sink = &data
	}
	size, err := io.Copy(sink, part)
	if size > maxFile {
		return bug{codeTooLarge, Malformed, "a file is over 10 MiB"}
	}
	c.uploads = append(c.uploads, Attachment{ID: index, Name: part.FileName(), Size: int(size), Data: data.Bytes()})
	return err
}
