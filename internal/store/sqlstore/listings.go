package sqlstore

import (
	"context"
	"database/sql"
	"fmt"
	"math"
	"strings"

	"github.com/playfield/playfield/internal/live/matchlog"
)

// spaced is the form of matches.awaited.
func spaced(players []string) string { return " " + strings.Join(players, " ") + " " }

// playerSet returns "IN (…)" for some players, and the arguments with theirs added.
func playerSet(players []string, args ...any) (string, []any) {
	marks := make([]string, len(players))
	for i, player := range players {
		args = append(args, player)
		marks[i] = placeholder(len(args))
	}
	return "IN (" + strings.Join(marks, ", ") + ")", args
}

const (
	inInbox = `(NOT finished OR unseen OR asked)`
	// sectionOf gives a matchlog.Section. Matches without a listing come first, so that they get one before any page is shown.
	sectionOf = `CASE WHEN listing = '' OR awaited LIKE '% ' || player || ' %' THEN 0 WHEN unseen THEN 1 ELSE 2 END`

	rowColumns = `id, updated_at, matches.seq, status, played, listing,
		coalesce((SELECT body FROM events WHERE match_id = matches.id AND events.seq = 1), '')`
)

// List returns a page of a person's matches. Of their logs it reads only the first events.
func (s *Store) List(ctx context.Context, q matchlog.ListQuery) ([]matchlog.Row, error) {
	if len(q.Players) == 0 {
		return nil, nil
	}
	before := int64(math.MaxInt64)
	if q.After.Match != "" {
		before = q.After.Updated.UnixMilli()
	}
	players, args := playerSet(q.Players, int(q.After.Section), before, q.After.Match, q.Limit)
	section, wanted := sectionOf, inInbox
	if q.Finished {
		section, wanted = "0", "status = 'over'"
	}
	if q.Match != "" {
		args = append(args, q.Match)
		wanted += " AND match_id = " + placeholder(len(args))
	}
	// A person may be in one match as two players.
	return s.rows(ctx, fmt.Sprintf(`SELECT section, is_unseen, %s FROM (
			SELECT * FROM (
				SELECT match_id AS chosen, max(updated_at) AS changed, min(%s) AS section, max(CASE WHEN unseen THEN 1 ELSE 0 END) AS is_unseen
				FROM members JOIN matches ON id = match_id WHERE player %s AND %s GROUP BY match_id
			) AS placed WHERE section > $1 OR section = $1 AND (changed < $2 OR changed = $2 AND chosen > $3)
			ORDER BY section, changed DESC, chosen LIMIT $4
		) AS page JOIN matches ON id = chosen ORDER BY section, changed DESC, chosen`, rowColumns, section, players, wanted), args...)
}

// Listed lists the matches that are open to anyone, the newest first.
func (s *Store) Listed(ctx context.Context, limit int) ([]matchlog.Row, error) {
	return s.rows(ctx, `SELECT 0, 0, `+rowColumns+` FROM matches WHERE listed ORDER BY created_at DESC LIMIT $1`, limit)
}

func (s *Store) rows(ctx context.Context, query string, args ...any) ([]matchlog.Row, error) {
	return collect(ctx, s, func(r *matchlog.Row) []any {
		return []any{&r.Section, &r.Unseen, &r.Match, unixMilli{&r.Updated}, &r.Seq, &r.Status, &r.Played, &r.Listing, &r.First}
	}, query, args...)
}

// AddListing gives a match its listing, unless an append has done so meanwhile.
func (s *Store) AddListing(ctx context.Context, match, listing string, awaited []string) error {
	_, err := s.change(ctx, `UPDATE matches SET listing = $2, awaited = $3 WHERE id = $1 AND listing = ''`, match, listing, spaced(awaited))
	return err
}

// MarkSeen notes that a person has seen a match's result.
func (s *Store) MarkSeen(ctx context.Context, match string, players []string) error {
	if len(players) == 0 {
		return nil
	}
	// Most results are seen already, and a read waits for no commit.
	set, args := playerSet(players, match)
	unseen, err := column(ctx, s, `SELECT player FROM members WHERE match_id = $1 AND unseen AND player `+set, args...)
	if err != nil || len(unseen) == 0 {
		return err
	}
	return s.changeLists(ctx, match, func(ctx context.Context, tx *sql.Tx) error {
		set, args := playerSet(unseen, match)
		_, err := execute(ctx, tx, `UPDATE members SET unseen = FALSE WHERE match_id = $1 AND player `+set, args...)
		return err
	})
}

// changeLists is transact for work that changes how a match is listed, and tells those who had it on their lists.
func (s *Store) changeLists(ctx context.Context, match string, work func(context.Context, *sql.Tx) error) error {
	var lists []string
	err := s.transact(ctx, func(ctx context.Context, tx *sql.Tx) error {
		// Every writer locks the match's row first. So none deadlocks with another,
		// and of two members who forget at once, the second sees that it is the last.
		listed, err := scan(ctx, tx, only[bool], `UPDATE matches SET seq = seq WHERE id = $1 RETURNING listed`, match)
		if err != nil {
			return err
		}
		if lists, err = scan(ctx, tx, only[string], `SELECT player FROM members WHERE match_id = $1`, match); err != nil {
			return err
		}
		if len(listed) > 0 && listed[0] {
			lists = append(lists, matchlog.OpenTables)
		}
		if err := work(ctx, tx); err != nil {
			return err
		}
		return s.announce(ctx, tx, listNews(match, lists)...)
	})
	s.followers.wake(match, lists) // After an error too, since a commit that was not answered may have been made.
	return err
}
