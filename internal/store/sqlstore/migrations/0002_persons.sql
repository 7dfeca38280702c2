-- +goose Up

-- The players that are one person, who is named by the least of them. A player
-- without a row is a person alone. A deleted person's rows stay, so that no
-- device can bring the person back.
CREATE TABLE persons (
    player  TEXT    NOT NULL PRIMARY KEY,
    person  TEXT    NOT NULL,
    deleted BOOLEAN NOT NULL DEFAULT FALSE
);
CREATE INDEX persons_person ON persons (person);

-- What a profile keeps. A person has the items of all their players, so joining moves none.
CREATE TABLE profile_items (
    player   TEXT   NOT NULL,
    name     TEXT   NOT NULL,
    revision BIGINT NOT NULL,
    body     TEXT   NOT NULL,
    PRIMARY KEY (player, name)
);
