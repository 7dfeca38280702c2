package main

import (
	"bufio"
	"bytes"
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/tests/check"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

func TestTheOperatorGivesAPlayerTheirMatchesBack(t *testing.T) {
	onBoth(t, func(t *testing.T, newData func(*testing.T) string) {
		data := newData(t)
		run(t, 1, data, "players")
		server := start(t, data, "--public-url", "https://play.example.org")
		match := server.Create(t, adaAlone)
		server.Create(t, adaHosts)

		listed := run(t, 0, data, "players")
		player := regexp.MustCompile(`(?m)^([0-9a-f]{8}) .* 1 +Ada 飞$`).FindStringSubmatch(listed)
		if player == nil {
			t.Fatalf("the players are\n%s", listed)
		}
		command := []string{"players", "link"}
		if strings.HasPrefix(data, "postgres") {
			run(t, 2, data, append(command, player[1])...)
			command = append(command, "--public-url=https://play.example.org")
		}
		run(t, 1, data, append(command, "nobody")...)
		run(t, 1, data, append(command, "")...)
		link := run(t, 0, data, append(command, player[1])...)
		spare, public := strings.CutPrefix(strings.TrimSpace(link), "https://play.example.org/#key=")
		if !public {
			t.Fatalf("the link is %s", link)
		}
		server.As(match.Token).Step(t, server.As(spare).Step(t, match))
	})
}

func TestTheOperatorDeletesAMatch(t *testing.T) {
	onBoth(t, func(t *testing.T, newData func(*testing.T) string) {
		data := newData(t)
		server := start(t, data)
		doomed, spared := server.Create(t, adaAlone), server.Create(t, adaAlone)
		run(t, 0, data, "delete", strings.ToUpper(doomed.ID))
		if out := run(t, 1, data, "delete", doomed.ID); !strings.Contains(out, "no such match") {
			t.Errorf("deleting again says %q", out)
		}
		reply := server.As(doomed.Token).Send(t, servertest.Route("POST", doomed.ID, "/actions"), `{"seq":1,"action":"roll"}`)
		if reply.Status != http.StatusNotFound {
			t.Errorf("a roll in the deleted match: %d, %s", reply.Status, reply.Body)
		}
		server.As(spared.Token).Step(t, spared)
		run(t, 0, data, "delete", server.URL+"/m/"+spared.ID+"?lang=pl")
		run(t, 1, data, "delete", spared.ID)
	})
}

func TestAMatchGoesOnFromABackupMadeInTheMiddleOfIt(t *testing.T) {
	onBoth(t, func(t *testing.T, newData func(*testing.T) string) {
		data, restored, file := newData(t), newData(t), filepath.Join(t.TempDir(), "Żółć monday.db")
		ada := start(t, data).As(adaToken)
		saved := ada.Step(t, ada.Step(t, ada.Create(t, adaAlone)))
		if out := run(t, 0, data, "backup", file); !strings.HasPrefix(out, "saved 1 match to") {
			t.Errorf("the backup says %q", out)
		}
		rolled := ada.Step(t, saved)
		run(t, 1, data, "backup", file)
		run(t, 1, data, "restore", file)
		if beside, _ := os.ReadDir(filepath.Dir(file)); len(beside) != 1 || os.Chmod(file, 0o400) != nil {
			t.Errorf("the backup's folder has %v", beside)
		}

		run(t, 0, restored, "restore", file)
		if out := run(t, 1, restored, "restore", file); !strings.Contains(out, "not empty") {
			t.Errorf("restoring again says %q", out)
		}
		ada = start(t, restored).As(adaToken)
		if found := ada.Get(t, saved.ID); !reflect.DeepEqual(found, saved) {
			t.Fatalf("the restored match is\n%+v, want\n%+v", found, saved)
		}
		if roll := ada.Step(t, saved).Roll; roll != rolled.Roll {
			t.Errorf("the die shows %d, and showed %d before", roll, rolled.Roll)
		}
	})
}

func TestASiteMovesFromSQLiteToPostgreSQL(t *testing.T) {
	url, folder := newDatabase(t), t.TempDir()
	file, old := filepath.Join(folder, "playfield.db"), start(t, folder)
	match := old.As(adaToken).Step(t, old.As(adaToken).Create(t, adaAlone))
	if out := run(t, 1, url, "restore", file); !strings.Contains(out, "still writing") {
		t.Errorf("beside the server, the copy says %q", out)
	}
	old.kill() // The match is only in the write-ahead log.
	run(t, 0, url, "restore", file)
	start(t, url).As(adaToken).Step(t, match)
}

func TestBackupAndRestoreSaveWhatIsSoundAndNameTheRest(t *testing.T) {
	data, restored := t.TempDir(), t.TempDir()
	server := start(t, data)
	doomed, spared := server.Create(t, adaHosts), server.Create(t, adaAlone)
	damaged := filepath.Join(t.TempDir(), "damaged.db")
	run(t, 0, data, "backup", damaged)
	file, err := os.ReadFile(damaged)
	check.NoError(t, err)
	check.NoError(t, os.WriteFile(damaged, bytes.ReplaceAll(file, []byte(doomed.Code), make([]byte, len(doomed.Code))), 0o600))
	for _, command := range [][]string{{"backup", damaged + ".saved", "--database=sqlite:" + damaged}, {"restore", damaged}} {
		if out := run(t, 1, restored, command...); !strings.Contains(out, " 1 match") || !strings.Contains(out, doomed.ID) {
			t.Errorf("%s says %q", command[0], out)
		}
	}
	start(t, restored).As(spared.Token).Step(t, spared)
}

func TestALinkToTheDatabaseLetsNoSecondServerStart(t *testing.T) {
	data, linked := t.TempDir(), t.TempDir()
	if err := os.Symlink(filepath.Join("..", filepath.Base(data), "playfield.db"), filepath.Join(linked, "playfield.db")); err != nil {
		t.Skip(err)
	}
	server := start(t, linked)
	if line, _ := launch(t, nil, data).out.ReadString('\n'); !strings.Contains(line, "already running on this data, at "+server.URL) {
		t.Errorf("the second says %q", line)
	}
}

func TestAHardLinkToTheDatabaseLetsOneServerRunAtATime(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("hard links are not looked for")
	}
	data, linked := t.TempDir(), t.TempDir()
	first := start(t, data)
	check.NoError(t, os.Link(filepath.Join(data, "playfield.db"), filepath.Join(linked, "playfield.db")))
	if out := run(t, 1, linked); !strings.Contains(out, "hard link") {
		t.Errorf("the second says %q", out)
	}
	first.kill()
	start(t, data)
}

func TestASchemaThatIsMissingIsNamedAsTheCause(t *testing.T) {
	url, separator := newDatabase(t), "?"
	if strings.Contains(url, "?") {
		separator = "&"
	}
	if out := run(t, 1, url+separator+"search_path=missing"); !strings.Contains(out, "search_path names no schema") {
		t.Errorf("the server says %q", out)
	}
}

func TestAServerKeepsADailyBackupThatRestores(t *testing.T) {
	onBoth(t, func(t *testing.T, newData func(*testing.T) string) {
		data, folder := newData(t), filepath.Join(t.TempDir(), "backups")
		first := start(t, data)
		first.Create(t, adaAlone)
		first.kill()
		second := playfield(data, "--backups", folder, "--log-level=info")
		log, err := second.StderrPipe()
		check.NoError(t, err)
		check.NoError(t, second.Start())
		for lines := bufio.NewScanner(log); lines.Scan(); {
			if strings.Contains(lines.Text(), "daily backup") {
				break
			}
		}
		process{command: second}.kill()

		files, _ := filepath.Glob(filepath.Join(folder, "playfield-*.db"))
		if len(files) != 1 {
			t.Fatalf("the backups are %v", files)
		}
		lost := newData(t)
		for range 2 { // A supervisor tries again.
			if out := run(t, 1, lost, "--backups", folder); !strings.Contains(out, folder+" has backups") {
				t.Errorf("a new database beside the backups gives %q", out)
			}
		}
		if out := run(t, 0, lost, "restore", files[0]); !strings.HasPrefix(out, "restored 1 match into the ") {
			t.Errorf("the restore says %q", out)
		}
		start(t, lost, "--backups", folder)
		if out := run(t, 1, data, "--backups", files[0]); !strings.Contains(out, "--backups") {
			t.Errorf("a file in place of the folder gives %q", out)
		}
	})
}
