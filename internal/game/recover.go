package game

import (
	"fmt"
	"runtime/debug"
)

// RecoverBot, deferred, turns a bot's panic into an error. A server's bots think in
// goroutines of their own, where one odd position would otherwise end every match.
func RecoverBot(s State, err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("the bot failed in %s: %v\n%s", s.Standing().Position, cause, debug.Stack())
	}
}
