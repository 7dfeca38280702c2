package terminal

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/web"
)

// No compiler checks Go's keys, and the site may drop a message that only the terminal still uses.
func TestTheCodeAndTheCatalogueAgree(t *testing.T) {
	spelt := regexp.MustCompile(`"((?:terminal|football|aeroplane|error|result|turn|bot|rules|player|match|ask|pitch)\.[\w.-]*)"`)
	keys := map[string]bool{}
	for _, folder := range []string{".", "../words", "../cli", "../../games/football/pitchcheck"} {
		for _, name := range must(filepath.Glob(folder + "/*.go")) {
			for _, found := range spelt.FindAllStringSubmatch(string(must(os.ReadFile(name))), -1) {
				keys[found[1]] = keys[found[1]] || !strings.HasSuffix(name, "_test.go")
			}
		}
	}
	for _, outcome := range strings.Fields("crash capture perch turnBack bounce finish flight jump takeoff") {
		keys["aeroplane.forecast."+outcome], keys["aeroplane.remark."+outcome] = true, true
	}
	for _, result := range strings.Fields("shotClock ownGoal goal stuck lineUp takesBall pass save block bounce") {
		keys["football.result."+result] = true
	}
	for level := range game.MaxLevel {
		keys[fmt.Sprint("bot.level.", level+1)] = true
	}
	for key, used := range keys {
		if used && !strings.HasSuffix(key, ".") && !english.Has(key) {
			t.Errorf("there is no message %s", key)
		}
	}

	var messages map[string]any
	if err := json.Unmarshal(must(web.Files.ReadFile("locales/en/terminal.json")), &messages); err != nil {
		t.Fatal(err)
	}
	for key := range messages {
		family := key[:strings.LastIndex(key, ".")+1]
		if !keys[key] && (!keys[family] || family == "terminal.") && !strings.HasSuffix(key, ".help") {
			t.Errorf("the message %s is never used", key)
		}
	}
}
