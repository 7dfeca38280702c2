-- +goose Up

-- This runs on SQLite and on PostgreSQL.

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
    created_at BIGINT  NOT NULL,
    updated_at BIGINT  NOT NULL,
    outcome    TEXT    NOT NULL
);
-- No index has updated_at, which every move changes.
CREATE INDEX matches_created ON matches (created_at);
CREATE INDEX matches_unplayed ON matches (created_at) WHERE NOT played;
CREATE INDEX matches_listed ON matches (created_at) WHERE listed;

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
    player   TEXT    NOT NULL,
    match_id TEXT    NOT NULL REFERENCES matches ON DELETE CASCADE,
    name     TEXT    NOT NULL,
    finished BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (player, match_id)
);
CREATE INDEX members_match ON members (match_id);
CREATE INDEX members_unfinished ON members (player, match_id) WHERE NOT finished;

-- A player is the hash of their first token. Tokens issued later map to it here.
CREATE TABLE spare_keys (
    hash   TEXT NOT NULL PRIMARY KEY,
    player TEXT NOT NULL
);

-- The servers that share the database. One whose beat stands still is dead.
CREATE TABLE servers (
    id   TEXT   NOT NULL PRIMARY KEY,
    beat BIGINT NOT NULL
);

-- What a server knows of a match and the log does not, such as who is there.
CREATE TABLE notes (
    match_id TEXT NOT NULL,
    server   TEXT NOT NULL REFERENCES servers ON DELETE CASCADE,
    body     TEXT NOT NULL,
    PRIMARY KEY (match_id, server)
);
CREATE INDEX notes_server ON notes (server);
