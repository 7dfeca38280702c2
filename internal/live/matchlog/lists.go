package matchlog

import "time"

// Section is a part of a player's list. The sections are shown in this order.
type Section int

// The sections.
const (
	// SectionAwaited has the matches in which others wait for the player.
	SectionAwaited Section = iota
	SectionUnseen
	SectionRest
)

// Place is where a match stands on a list: by section, then the latest first, then by id. The zero Place is the top.
type Place struct {
	Section Section
	Updated time.Time
	Match   string
}

// ListQuery selects from the matches of one person.
type ListQuery struct {
	Players []string
	// Finished selects all that are over, in one section. Otherwise they are left out once they are seen and ask nothing.
	Finished bool
	// Match selects only that one, if it is set.
	Match string
	After Place
	Limit int
}

// Row is a match on a list.
type Row struct {
	Place
	Seq    int
	Status string
	Played bool
	Unseen bool
	// Listing is empty if the match was stored before there were listings. Its Place is then provisional.
	Listing string
	// First is the body of the first event, which has the set-up.
	First []byte
}

// OpenTables stands in place of a player, for the list of the tables that are open to anyone.
const OpenTables = "*"

// TournamentList names the list that has a tournament's own changes, and those of its matches but for rolls and moves.
func TournamentList(id string) string { return "#" + id }
