package api

import (
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/VictoriaMetrics/metrics"
)

func (s *Server) addHealth() {
	s.metrics = metrics.NewSet()
	s.metrics.NewGauge("hangman_connections", func() float64 { return float64(s.connections.Load()) })
	for _, kind := range []string{"room", "game"} {
		s.metrics.NewGauge("hangman_"+kind+"s", func() float64 { return float64(s.rooms.Count(kind)) })
	}
	metrics.ExposeMetadata(true)
	s.mux.HandleFunc("GET /metrics", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
		s.metrics.WritePrometheus(w)
		metrics.WriteProcessMetrics(w)
	})
	var checking sync.Mutex // one write at a time, however often it is asked
	s.mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, r *http.Request) {
		checking.Lock()
		err := s.rooms.Check()
		if checking.Unlock(); err != nil {
			writeProblem(w, s.refuse(callOf(r.Context()), err))
			return
		}
		fmt.Fprintln(w, "ok")
	})
}

type routeKey struct {
	route  string
	status int
}

type routeMetrics struct {
	count   *metrics.Counter
	seconds *metrics.PrometheusHistogram
}

func (s *Server) measure(route string, status int, took time.Duration) {
	found, ok := s.routes.Load(routeKey{route, status})
	if !ok {
		found = routeMetrics{
			s.metrics.GetOrCreateCounter(fmt.Sprintf(`hangman_requests_total{route=%q,status="%d"}`, route, status)),
			s.metrics.GetOrCreatePrometheusHistogram(fmt.Sprintf(`hangman_request_seconds{route=%q}`, route)),
		}
		s.routes.Store(routeKey{route, status}, found)
	}
	m := found.(routeMetrics)
	m.count.Inc()
	m.seconds.Update(took.Seconds())
}
