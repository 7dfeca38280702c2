-- +goose Up

-- The players who are outside bots. Names that look alike have one likeness, and games are joined by commas.
CREATE TABLE outside_bots (
    player          TEXT   NOT NULL PRIMARY KEY,
    name            TEXT   NOT NULL,
    likeness        TEXT   NOT NULL UNIQUE,
    games           TEXT   NOT NULL,
    connected_until BIGINT NOT NULL
);
CREATE INDEX outside_bots_connected ON outside_bots (connected_until);
