package server

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"github.com/playfield/playfield/internal/games/football/pitchcheck"
)

type pitchQuestion struct {
	Body struct {
		Drawing string `json:"drawing"`
		// Play asks for the self-play too, which takes seconds.
		Play bool `json:"play"`
	}
}

// addPitchRoute serves the pitch editor. A fault is an answer rather than a refusal, since it is expected.
func (s *server) addPitchRoute(api huma.API) {
	route(s, api, "POST /site/pitch", "checkPitch", "", func(ctx context.Context, in *pitchQuestion) (*reply[pitchcheck.Report], error) {
		report := pitchcheck.Check(in.Body.Drawing)
		if in.Body.Play {
			// It costs about as much as a review.
			if limited := s.quotas.reviews.take(callerOf(ctx).address); limited != nil {
				return nil, limited
			}
			if err := report.SelfPlay(ctx, s.think); err != nil {
				return nil, err
			}
		}
		return &reply[pitchcheck.Report]{report}, nil
	})
}
