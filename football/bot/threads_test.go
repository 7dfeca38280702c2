package bot

import (
	"strings"
	"testing"
)

func TestAHelpersPanicReachesTheCaller(t *testing.T) {
	defer func() {
		if cause, _ := recover().(string); !strings.HasPrefix(cause, "lost") {
			t.Errorf("the caller got %s", cause)
		}
	}()
	c := threadPool{{}, {}}
	c.runAll(func(s *searcher) {
		if s == c[1] {
			panic("lost")
		}
	})
}
