package health

import (
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/VictoriaMetrics/metrics"
)

// Metrics counts requests, and serves the counts to Prometheus.
type Metrics struct {
	set *metrics.Set
	// routes spares each request the making of its metrics' names.
	routes sync.Map // routeKey → routeMetrics
}

type routeKey struct {
	route  string
	status int
}

type routeMetrics struct {
	count   *metrics.Counter
	seconds *metrics.PrometheusHistogram
}

// NewMetrics returns metrics that also report each of the gauges, as hangman_NAME.
func NewMetrics(gauges map[string]func() int) *Metrics {
	m := &Metrics{set: metrics.NewSet()}
	for name, read := range gauges {
		m.set.NewGauge("hangman_"+name, func() float64 { return float64(read()) })
	}
	metrics.ExposeMetadata(true)
	return m
}

func (m *Metrics) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
	m.set.WritePrometheus(w)
	metrics.WriteProcessMetrics(w)
}

// Measure counts one request.
func (m *Metrics) Measure(route string, status int, took time.Duration) {
	key := routeKey{route, status}
	found, known := m.routes.Load(key)
	if !known {
		found = routeMetrics{
			m.set.GetOrCreateCounter(fmt.Sprintf(`hangman_requests_total{route=%q,status="%d"}`, route, status)),
			m.set.GetOrCreatePrometheusHistogram(fmt.Sprintf(`hangman_request_seconds{route=%q}`, route)),
		}
		m.routes.Store(key, found)
	}
	measured := found.(routeMetrics)
	measured.count.Inc()
	measured.seconds.Update(took.Seconds())
}
