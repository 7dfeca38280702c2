package tournament

import "slices"

func (t *Tournament) claim(id int) (Claim, bool) {
	if i := slices.IndexFunc(t.claims, func(c Claim) bool { return c.ID == id }); i >= 0 {
		return t.claims[i], true
	}
	return Claim{}, false
}

func (t *Tournament) askClaim(players []string, a Action) (_ Event, err error) {
	e := t.entrant(a.Entrant)
	switch {
	case e == nil:
		return Event{}, errNoEntrant
	case e.Filler:
		return Event{}, errFiller
	case playedBy(players)(e):
		return Event{}, errJoined
	case len(t.claims) >= maxClaims:
		return Event{}, errManyClaims
	case len(where(t.claims, func(c Claim) bool { return c.Entrant != e.ID && slices.Contains(players, c.player) })) >= maxOwnEntrants:
		return Event{}, errOwnEntrants
	}
	claim := Claim{ID: t.Seq + 1, Entrant: e.ID}
	if a.Name != "" || e.Kind == Bot || e.Kind == OutsideBot {
		if claim.Name, err = t.checkName(a.Name, a.Picture, e.ID); err != nil {
			return Event{}, err
		}
		claim.Picture = a.Picture
	}
	with, err := t.neighbour(players, a)
	return Event{Type: Claimed, Claim: &claim, With: with}, err
}

func (t *Tournament) answerClaim(a Action) (Event, error) {
	claim, found := t.claim(a.Claim)
	switch namesake := t.named(claim.Name); {
	case !found:
		return Event{}, errNoClaim
	case a.Action == Dismiss:
		return Event{Type: Dismissed, ID: claim.ID}, nil
	case namesake != nil && namesake.ID != claim.Entrant:
		return Event{}, errNameTaken
	}
	return Event{Type: Confirmed, ID: claim.ID}, nil
}
