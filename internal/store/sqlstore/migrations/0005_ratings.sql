-- +goose Up

-- The results of rated matches, a row for each seat. They outlive their matches.
CREATE TABLE rated_seats (
    match_id TEXT    NOT NULL,
    seat     TEXT    NOT NULL,
    game     TEXT    NOT NULL,
    ended_at BIGINT  NOT NULL,
    -- A bot has a level and no player. A deleted person has neither.
    player   TEXT    NOT NULL,
    level    INTEGER NOT NULL,
    side     INTEGER NOT NULL,
    place    INTEGER NOT NULL,

    -- The rest is derived. Results are numbered as they are counted, and 0 waits for that.
    counted          BIGINT           NOT NULL DEFAULT 0,
    void             BOOLEAN          NOT NULL DEFAULT FALSE,
    rating_before    DOUBLE PRECISION NOT NULL DEFAULT 0,
    deviation_before DOUBLE PRECISION NOT NULL DEFAULT 0,
    rating_after     DOUBLE PRECISION NOT NULL DEFAULT 0,
    deviation_after  DOUBLE PRECISION NOT NULL DEFAULT 0,
    PRIMARY KEY (match_id, seat)
);
CREATE INDEX rated_seats_counted ON rated_seats (counted, ended_at, match_id);
CREATE INDEX rated_seats_player ON rated_seats (player, game, counted);
