// Package offline tests the engine, storage and updates on a device.
package offline

import (
	"testing"

	"github.com/playfield/playfield/internal/tests/browser"
)

func TestMain(m *testing.M) { browser.Main(m) }
