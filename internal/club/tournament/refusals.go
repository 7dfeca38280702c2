package tournament

import "github.com/playfield/playfield/internal/play/match"

// Each code has its message in web/locales, as "error.CODE".
var (
	errNotOrganiser = match.Refuse(match.Forbidden, "not-organiser", "only the organiser may do that")
	errNotYours     = match.Refuse(match.Forbidden, "not-your-entrant", "that entrant is not yours")
	errRemoved      = match.Refuse(match.Forbidden, "entrant-removed", "the organiser removed that entrant, and alone can bring them back")
	errLocked       = match.Refuse(match.Forbidden, "tournament-locked", "the organiser has closed the list")

	errFull           = invalid("tournament-full", "the tournament is full")
	errLongRoundRobin = invalid("long-round-robin", "a round robin takes at most 200 sides, or 40 at tables of three or four")
	errOwnEntrants    = invalid("too-many-own", "one player may enter at most %d names", maxOwnEntrants)
	errManyBots       = invalid("too-many-built-in", "a tournament takes at most %d built-in bots", maxBots)
	errManyClaims     = invalid("too-many-claims", "%d requests are waiting for the organiser already", maxClaims)
	errLongLog        = invalid("too-many-changes", "this tournament has had too many changes to take more")
	errNoPlace        = invalid("no-place", "the tournament has begun and has no free place; claim that of a bot or a leaver")
	errNoName         = invalid("no-name", "a name needs a character that can be seen")
	errNameTaken      = invalid("name-taken", "an entrant has that name already")
	errJoined         = invalid("already-joined", "you play for that entrant already")
	errNoEntrant      = invalid("no-such-entrant", "there is no such entrant")
	errNoClaim        = invalid("no-such-claim", "that request is no longer open")
	errNoTable        = invalid("no-such-table", "there is no such table with two or more sides")
	errFiller         = invalid("filler-place", "a bot that only fills in has no place to take or to share")
	errFewEntrants    = invalid("too-few-entrants", "it takes two entrants, or two teams, to start")
	errPlayedOn       = invalid("played-on", "the next round has been played, so who went through cannot change")
	errOver           = invalid("tournament-over", "the tournament is over")
	errMovedOn        = invalid("moved-on", "that does not apply at this stage of the tournament")
)
