package monitor

import "github.com/prometheus/client_golang/prometheus"

// Describe describes nothing, which lets Collect name each metric beside its value.
func (monitor) Describe(chan<- *prometheus.Desc) {}

// Collect measures the bot's health once for each scrape.
func (m monitor) Collect(out chan<- prometheus.Metric) {
	describe := func(name, help string, labels ...string) *prometheus.Desc {
		return prometheus.NewDesc("turnkeeper_"+name, help, labels, nil)
	}
	gauge := func(name, help string, value float64) {
		out <- prometheus.MustNewConstMetric(describe(name, help), prometheus.GaugeValue, value)
	}
	counters := func(name, help, label string, counts map[string]uint64) {
		desc := describe(name, help, label)
		for value, n := range counts {
			out <- prometheus.MustNewConstMetric(desc, prometheus.CounterValue, float64(n), value)
		}
	}

	v, err := m.vitals()
	if err != nil {
		out <- prometheus.NewInvalidMetric(prometheus.NewInvalidDesc(err), err)
		return
	}
	gauge("healthy", "1 while /healthz succeeds.", oneIf(len(v.Troubles(m.patience)) == 0))
	gauge("gateway_connected", "1 while every shard is connected.", oneIf(v.Connected))
	gauge("tables", "Open tables.", float64(v.Tables))
	gauge("tables_set_aside", "Tables that are set aside for a fault.", float64(v.TablesAside))
	gauge("outbox_depth", "Messages still to be sent.", float64(v.OutboxDepth))
	gauge("outbox_age_seconds", "The longest that a table has been waiting to send, unless it is suspended.", v.OutboxAge.Seconds())
	gauge("sweep_lag_seconds", "How far past its time the most overdue table is.", v.SweepLag.Seconds())
	counters("moves_total", "Moves, by who or what chose them.", "by", v.Moves)
	counters("discord_errors_total", "Failed requests and lost gateway connections.", "kind", v.DiscordErrors)
	out <- prometheus.MustNewConstMetric(describe("autopicks_total", "Moves that the magic dice made for a person."),
		prometheus.CounterValue, float64(v.Moves["dice"]))
}

func oneIf(condition bool) float64 {
	if condition {
		return 1
	}
	return 0
}
