-- +goose Up

-- One row a tournament. All but id, format and code follow from its events.
CREATE TABLE tournaments (
    id         TEXT    NOT NULL PRIMARY KEY,
    format     INTEGER NOT NULL,
    code       TEXT    UNIQUE,
    seq        INTEGER NOT NULL,
    -- One that has started and is not over is run by every server.
    started    BOOLEAN NOT NULL,
    finished   BOOLEAN NOT NULL,
    updated_at BIGINT  NOT NULL,
    listing    TEXT    NOT NULL
);
CREATE INDEX tournaments_running ON tournaments (id) WHERE started AND NOT finished;

-- The log, in the form of a match's.
CREATE TABLE tournament_events (
    tournament_id TEXT    NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    seq           INTEGER NOT NULL,
    player        TEXT    NOT NULL,
    action_id     TEXT    NOT NULL,
    body          TEXT    NOT NULL,
    PRIMARY KEY (tournament_id, seq)
);

-- Whose lists a tournament is on.
CREATE TABLE tournament_members (
    player        TEXT NOT NULL,
    tournament_id TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    PRIMARY KEY (player, tournament_id)
);
CREATE INDEX tournament_members_tournament ON tournament_members (tournament_id);

-- A match is kept while its tournament is. It is no foreign key, since a tournament's deletion must not fail a batch of moves.
ALTER TABLE matches ADD COLUMN tournament TEXT NOT NULL DEFAULT '';
CREATE INDEX matches_tournament ON matches (tournament) WHERE tournament <> '';
