-- +goose Up

-- One row a match. All but id, format and secret follow from its events, and
-- stand here so that lists need not read logs. Times are Unix milliseconds.
CREATE TABLE matches (
    id         TEXT    NOT NULL PRIMARY KEY,
    format     INTEGER NOT NULL,
    secret     TEXT    NOT NULL,
    code       TEXT    UNIQUE,
    seq        INTEGER NOT NULL,
    status     TEXT    NOT NULL,
    played     BOOLEAN NOT NULL,
    listed     BOOLEAN NOT NULL,
    updated_at BIGINT  NOT NULL,
    outcome    TEXT    NOT NULL
);
CREATE INDEX matches_listed ON matches (updated_at) WHERE listed;

-- The log. The body is public; who acted is not.
CREATE TABLE events (
    match_id  TEXT    NOT NULL REFERENCES matches ON DELETE CASCADE,
    seq       INTEGER NOT NULL,
    player    TEXT    NOT NULL,
    action_id TEXT    NOT NULL,
    body      TEXT    NOT NULL,
    PRIMARY KEY (match_id, seq)
);

-- Whose lists a match is on.
CREATE TABLE members (
    player   TEXT NOT NULL,
    match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    name     TEXT NOT NULL,
    PRIMARY KEY (player, match_id)
);
CREATE INDEX members_match ON members (match_id);

-- A player is the hash of their first token. Tokens issued later map to it here.
CREATE TABLE spare_keys (
    hash   TEXT NOT NULL PRIMARY KEY,
    player TEXT NOT NULL
);
