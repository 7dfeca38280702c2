// Package coach tests reviews, lessons, puzzles, the editors and play without a screen.
package coach

import (
	"testing"

	"github.com/playfield/playfield/internal/tests/browser"
)

func TestMain(m *testing.M) { browser.Main(m) }
