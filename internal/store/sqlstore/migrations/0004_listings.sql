-- +goose Up

-- What a list shows of a match. One that was stored before has '', until a list first needs it.
ALTER TABLE matches ADD COLUMN listing TEXT NOT NULL DEFAULT '';
-- The players whom others wait for, each between spaces. It is not in members, so that a move changes one row.
ALTER TABLE matches ADD COLUMN awaited TEXT NOT NULL DEFAULT '';

-- A finished match stays in the inbox while its result is unseen, or the player is asked for a rematch.
ALTER TABLE members ADD COLUMN unseen BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE members ADD COLUMN asked BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX members_inbox ON members (player, match_id) WHERE NOT finished OR unseen OR asked;
