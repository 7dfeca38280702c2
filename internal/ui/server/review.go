package server

import (
	"encoding/json"
	"net/http"
	"time"

	"github.com/playfield/playfield/internal/play/review"
	"github.com/playfield/playfield/internal/play/study"
)

// The routes whose body is a record file.
const (
	recordsPath = "/site/records"
	reviewPath  = "/site/review"
)

func (s *server) addRecordRoutes(mux *http.ServeMux) {
	for path, serve := range map[string]http.HandlerFunc{recordsPath: serveReplay, reviewPath: s.serveReview} {
		mux.HandleFunc("POST "+path, func(w http.ResponseWriter, r *http.Request) {
			if refused := s.quotas.reviews.take(callerOf(r.Context()).address); refused != nil {
				writeProblem(w, refused)
				return
			}
			serve(w, r)
		})
	}
}

func serveReplay(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(orRejection(study.ReadReplay(r.Body))) // It fails only if the page has gone.
}

func (s *server) serveReview(w http.ResponseWriter, r *http.Request) {
	_, m, err := review.Read(r.Body)
	if err != nil {
		writeProblem(w, s.problemFor(r.Context(), badStudy(err)))
		return
	}
	w.Header().Set("Content-Type", "application/x-ndjson")
	w.Header().Set("X-Accel-Buffering", "no") // Or nginx holds the lines back.
	stream := http.NewResponseController(w)
	_ = study.StreamReview(r.Context(), m, s.think, func(line study.ReviewLine) error { // It fails only if the page has gone.
		_ = stream.SetWriteDeadline(time.Now().Add(clientTimeout))
		if err := json.NewEncoder(w).Encode(line); err != nil {
			return err
		}
		return stream.Flush()
	})
}
