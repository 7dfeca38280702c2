// Package board tests play on one device.
package board

import (
	"testing"

	"github.com/playfield/playfield/internal/tests/browser"
)

func TestMain(m *testing.M) { browser.Main(m) }
