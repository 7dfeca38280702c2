package matchlog

import "time"

// Retention says how long a match is kept after its last event. Zero is for ever.
type Retention struct {
	// Unplayed is for a match without a move, unless everybody is at it and it is not over: then Seated is.
	Unplayed, Seated time.Duration
	// Any bounds all matches.
	Any time.Duration
}

// Expiry returns when a match will be deleted unless it changes, or zero if it is kept for ever.
func (r Retention) Expiry(status string, played bool, updated time.Time) time.Time {
	keep := r.Unplayed
	if status == "playing" || status == "paused" {
		keep = r.Seated
	}
	if played || r.Any > 0 && r.Any < keep {
		keep = r.Any
	}
	if keep == 0 {
		return time.Time{}
	}
	return updated.Add(keep).UTC()
}

// Cutoffs are the times before which a match's last event must lie for it to have expired, as in Retention.
type Cutoffs struct {
	Unplayed, Seated, Any time.Time
}

// Cutoffs returns those that hold at a time.
func (r Retention) Cutoffs(now time.Time) Cutoffs {
	before := func(keep time.Duration) time.Time {
		if keep == 0 {
			return time.Time{}
		}
		return now.Add(-keep)
	}
	return Cutoffs{before(r.Unplayed), before(r.Seated), before(r.Any)}
}
