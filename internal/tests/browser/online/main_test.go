// Package online tests play between devices, profiles and the front page.
package online

import (
	"testing"

	"github.com/playfield/playfield/internal/tests/browser"
)

func TestMain(m *testing.M) { browser.Main(m) }
