-- +goose Up

-- When a rated match must be looked at, if no server is down until then. It
-- follows from the events, and is written with them.
CREATE TABLE deadlines (
    match_id TEXT   NOT NULL PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    due_at   BIGINT NOT NULL
);
CREATE INDEX deadlines_due ON deadlines (due_at);

-- When servers were up, noted while there are deadlines. Other time is charged to nobody.
CREATE TABLE uptime (
    from_at BIGINT NOT NULL PRIMARY KEY,
    to_at   BIGINT NOT NULL
);
