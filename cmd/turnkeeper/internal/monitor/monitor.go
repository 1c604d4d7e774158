// Package monitor serves a bot's health check and its Prometheus metrics.
package monitor

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"turnkeeper/bot"
	"turnkeeper/cmd/turnkeeper/internal/config"
)

// Start serves /healthz and /metrics until stop is called.
func Start(settings config.Monitor, vitals func() (bot.Vitals, error), log *slog.Logger) (stop func(), err error) {
	listener, err := net.Listen("tcp", settings.Listen)
	if err != nil {
		return nil, fmt.Errorf("cannot serve the health check (%w); free that address, or change `monitor.listen`", err)
	}
	server := &http.Server{
		Handler:     monitor{vitals, settings.Patience}.handler(),
		ReadTimeout: 10 * time.Second,
		IdleTimeout: 5 * time.Minute,
		ErrorLog:    slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	go func() {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			log.Error("the health check and the metrics are no longer served", "error", err)
		}
	}()
	log.Info("serving /healthz and /metrics", "address", listener.Addr().String())
	return func() { _ = server.Close() }, nil // a scrape that is cut short loses nothing
}

type monitor struct {
	vitals   func() (bot.Vitals, error)
	patience time.Duration
}

func (m monitor) handler() http.Handler {
	registry := prometheus.NewRegistry()
	registry.MustRegister(m, collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", m.health)
	mux.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
	return mux
}

func (m monitor) health(w http.ResponseWriter, _ *http.Request) {
	v, err := m.vitals()
	troubles := v.Troubles(m.patience)
	if err != nil {
		troubles = append(troubles, "the data file cannot be read: "+err.Error())
	}
	if len(troubles) > 0 {
		http.Error(w, strings.Join(troubles, "\n"), http.StatusServiceUnavailable)
		return
	}
	fmt.Fprintln(w, "ok")
}
