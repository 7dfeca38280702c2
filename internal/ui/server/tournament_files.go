package server

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"github.com/playfield/playfield/internal/club/director"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/ui/sheet"
	"github.com/playfield/playfield/internal/ui/words"
)

const csvType, zipType = "text/csv", "application/zip"

func (s *server) addTournamentDownloads(api huma.API) {
	route(s, api, "GET "+tournamentPath+"/results.csv", "getTournamentResults", "The standings and results, for a spreadsheet", s.getResults)
	route(s, api, "GET "+tournamentPath+"/records", "getTournamentRecords", "The results, the log and every match's record, as a ZIP file", s.getRecords)
	// huma takes every body for JSON.
	for path, kind := range map[string]string{"/results.csv": csvType, "/records": zipType} {
		api.OpenAPI().Paths[tournamentPath+path].Get.Responses["200"].Content = map[string]*huma.MediaType{
			kind: {Schema: &huma.Schema{Type: huma.TypeString}},
		}
	}
}

type tournamentDownload struct {
	InTournament
	Language string `query:"language" doc:"That of the results' headings. The default is en."`
}

func (s *server) results(ctx context.Context, in *tournamentDownload) (*director.Snapshot, []byte, error) {
	t, err := s.openTournament(ctx, in.ID)
	if err != nil {
		return nil, nil, err
	}
	catalogue, err := words.For(cmp.Or(in.Language, "en"))
	if err != nil {
		return nil, nil, newProblem(http.StatusBadRequest, "bad-request", err.Error())
	}
	var text bytes.Buffer
	err = sheet.Results(&text, t.Tournament, catalogue)
	return t, text.Bytes(), err
}

func (s *server) getResults(ctx context.Context, in *tournamentDownload) (*download, error) {
	t, text, err := s.results(ctx, in)
	if err != nil {
		return nil, err
	}
	return attachment(csvType+"; charset=utf-8", "tournament-"+t.ID+".csv", text), nil
}

// getRecords reads every match's log, and so counts as a review and waits its turn among the caller's.
func (s *server) getRecords(ctx context.Context, in *tournamentDownload) (*download, error) {
	if limited := s.quotas.reviews.take(callerOf(ctx).address); limited != nil {
		return nil, limited
	}
	t, results, err := s.results(ctx, in)
	if err != nil {
		return nil, err
	}
	archive, err := answerIn(ctx, s.reviewers.run, func() ([]byte, error) { return s.zipRecords(ctx, t, results) })
	return attachment(zipType, "tournament-"+t.ID+".zip", archive), err
}

func (s *server) zipRecords(ctx context.Context, t *director.Snapshot, results []byte) ([]byte, error) {
	events, err := s.Tournaments.Events(ctx, t.ID, 0)
	if err != nil {
		return nil, err
	}
	log, err := json.MarshalIndent(TournamentLog{events[:min(t.Seq, len(events))]}, "", " ")
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	// The writer keeps its first error for Close.
	add := func(name string, text []byte) {
		if file, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()}); err == nil {
			_, _ = file.Write(text)
		}
	}
	add("results.csv", results)
	add("events.json", log)
	for _, played := range t.Results() {
		if played.Match == "" {
			continue
		}
		switch written, err := s.Hall.ReadRecord(ctx, played.Match); {
		case err == nil:
			add(fmt.Sprintf("%02d-%03d-%s.txt", played.Round, played.Number, played.Match), []byte(written.String()))
		case !table.IsMissing(err):
			return nil, err
		}
	}
	err = archive.Close()
	return out.Bytes(), err
}
