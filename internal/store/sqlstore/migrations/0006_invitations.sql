-- +goose Up

-- How often a host has invited a guest on the last day that they did, and whether the guest has stopped them.
CREATE TABLE invitations (
    host    TEXT    NOT NULL,
    guest   TEXT    NOT NULL,
    day     INTEGER NOT NULL DEFAULT 0,
    sent    INTEGER NOT NULL DEFAULT 0,
    blocked BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (host, guest)
);
CREATE INDEX invitations_guest ON invitations (guest);
