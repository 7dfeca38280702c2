-- +goose Up

-- The one key with which all servers sign their notices. Browsers tie subscriptions to it.
CREATE TABLE push_key (
    id          INTEGER NOT NULL PRIMARY KEY,
    private_key TEXT    NOT NULL,
    public_key  TEXT    NOT NULL
);

-- One row for each profile on each device that has asked for notices.
CREATE TABLE subscriptions (
    id         TEXT   NOT NULL PRIMARY KEY,
    player     TEXT   NOT NULL,
    endpoint   TEXT   NOT NULL,
    p256dh     TEXT   NOT NULL,
    auth       TEXT   NOT NULL,
    profile    TEXT   NOT NULL,
    name       TEXT   NOT NULL,
    language   TEXT   NOT NULL,
    renewed_at BIGINT NOT NULL
);
CREATE INDEX subscriptions_player ON subscriptions (player);
CREATE INDEX subscriptions_endpoint ON subscriptions (endpoint);

-- The outbox. The subscription is no foreign key, since its deletion must not fail a move.
CREATE TABLE notices (
    match_id     TEXT    NOT NULL REFERENCES matches ON DELETE CASCADE,
    subscription TEXT    NOT NULL,
    seq          INTEGER NOT NULL,
    kind         TEXT    NOT NULL,
    due_at       BIGINT  NOT NULL,
    attempts     INTEGER NOT NULL,
    PRIMARY KEY (match_id, subscription)
);
CREATE INDEX notices_due ON notices (due_at);
