package sandbox

import (
	"embed"
	"encoding/json"
	"mime"
	"net/http"
)

//go:embed page
var pageFiles embed.FS

// routes is the page and its API. Each request under /api/ says who is asking
// and where, as ?as=ann&in=lounge.
func (s *sandbox) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) { http.ServeFileFS(w, r, pageFiles, "page/index.html") })
	mux.Handle("GET /page/{file}", http.FileServerFS(pageFiles))

	mux.HandleFunc("GET /api/view", s.serveView)
	mux.HandleFunc("GET /api/files/{id}", s.serveFile)
	mux.HandleFunc("POST /api/complete", s.serveInput(func(r *http.Request, at place, in input) any {
		return s.reader(r.Context(), at).Complete(in.Text)
	}))
	mux.HandleFunc("POST /api/send", s.serveAction((*sandbox).send))
	mux.HandleFunc("POST /api/edit", s.serveAction((*sandbox).edit))
	mux.HandleFunc("POST /api/remove", s.serveAction((*sandbox).remove))
	mux.HandleFunc("POST /api/click", s.serveAction((*sandbox).click))
	mux.HandleFunc("POST /api/submit", s.serveAction((*sandbox).submit))
	mux.HandleFunc("POST /api/wind", s.serveAction((*sandbox).windClock))
	return mux
}

func (s *sandbox) placeOf(r *http.Request) (place, bool) {
	query := r.URL.Query()
	return s.find(query.Get("as"), query.Get("in"))
}

// An outcome answers an action. A refusal is part of play, so its status is 200.
type outcome struct {
	Refusal string `json:"refusal,omitempty"`
	Form    *form  `json:"form,omitempty"`
}

func (s *sandbox) serveAction(do action) http.HandlerFunc {
	return s.serveInput(func(r *http.Request, at place, in input) any {
		opened, err := s.act(r.Context(), at, do, in)
		if err != nil {
			return outcome{Refusal: err.Error()}
		}
		return outcome{Form: opened}
	})
}

const maxRequest = 1 << 20

func (s *sandbox) serveInput(answer func(*http.Request, place, input) any) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		at, ok := s.placeOf(r)
		if !ok {
			http.Error(w, "there is no such person or channel. Reload the page", http.StatusNotFound)
			return
		}
		var in input
		if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxRequest)).Decode(&in); err != nil {
			http.Error(w, "that could not be read: "+err.Error(), http.StatusBadRequest)
			return
		}
		writeJSON(w, answer(r, at, in))
	}
}

func (s *sandbox) serveView(w http.ResponseWriter, r *http.Request) {
	at, _ := s.placeOf(r) // a first visit, or an old link, lands at the first table
	v, err := s.view(at, r.URL.Query().Get("since"))
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	writeJSON(w, v)
}

// serveFile serves an attachment that the asker can see: a PNG as a picture,
// and anything else as a download that no browser will run.
func (s *sandbox) serveFile(w http.ResponseWriter, r *http.Request) {
	at, _ := s.placeOf(r)
	for _, m := range s.messages(at) {
		for _, a := range m.Attachments {
			if a.ID != r.PathValue("id") {
				continue
			}
			h := w.Header()
			h.Set("Content-Security-Policy", "sandbox; default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'")
			h.Set("Cache-Control", "private, max-age=86400, immutable")
			h.Set("Content-Type", "image/png")
			if describeFile(at, a).Width == 0 {
				h.Set("Content-Type", "application/octet-stream")
				h.Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": a.Name}))
			}
			_, _ = w.Write(a.Data) // fails only when the browser has gone
			return
		}
	}
	http.NotFound(w, r)
}

func writeJSON(w http.ResponseWriter, body any) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(body) // fails only when the browser has gone
}
