// Package tour tests every page for clipped text and with axe-core.
package tour

import (
	"testing"

	"github.com/playfield/playfield/internal/tests/browser"
)

func TestMain(m *testing.M) { browser.Main(m) }
