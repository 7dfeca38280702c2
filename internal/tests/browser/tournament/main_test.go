// Package tournament tests tournaments as a class and its teacher use them.
package tournament

import (
	"testing"

	"github.com/playfield/playfield/internal/tests/browser"
)

func TestMain(m *testing.M) { browser.Main(m) }
