// Package postgrestest runs a private PostgreSQL on loopback for tests, and throws it away afterwards.
package postgrestest

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
)

// Cluster is a PostgreSQL server with its data.
type Cluster struct {
	// Address is HOST:PORT.
	Address  string
	Password string

	programs, folder string
	server           *exec.Cmd
	exited           chan struct{}
}

// Start returns a running cluster, which the caller must Close. Without
// PostgreSQL it skips the test, or fails it if CI=true.
func Start(t testing.TB) *Cluster {
	t.Helper()
	c := &Cluster{programs: findPrograms(), Password: rand.Text()}
	if c.programs == "" {
		const missing = "PostgreSQL is not installed, or PLAYFIELD_POSTGRES must name the folder with its initdb"
		if os.Getenv("CI") == "true" {
			t.Fatal(missing)
		}
		t.Skip(missing)
	}
	err := c.create()
	if err == nil {
		err = c.start()
	}
	if err != nil {
		c.Close()
		t.Fatal(err)
	}
	return c
}

func findPrograms() string {
	onPath, _ := exec.LookPath("initdb")
	debian, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb")
	slices.Reverse(debian)
	folder, _ := filepath.Split(cmp.Or(append([]string{onPath}, debian...)...))
	return cmp.Or(os.Getenv("PLAYFIELD_POSTGRES"), folder)
}

func (c *Cluster) create() (err error) {
	// A test's own folder is closed to the user that PostgreSQL runs as.
	if c.folder, err = os.MkdirTemp("", "playfield-postgres-"); err != nil {
		return err
	}
	password := filepath.Join(c.folder, "password")
	if err := os.WriteFile(password, []byte(c.Password), 0o600); err != nil {
		return err
	}
	if err := handOver(c.folder, password); err != nil {
		return err
	}
	initdb := c.command("initdb", "--username=playfield", "--pwfile=password", "--auth=md5", "--encoding=UTF8", "--locale=C", "--no-sync")
	if out, err := initdb.CombinedOutput(); err != nil {
		return fmt.Errorf("initdb: %w\n%s", err, out)
	}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	c.Address = free.Addr().String()
	return free.Close()
}

func (c *Cluster) command(program string, args ...string) *exec.Cmd {
	command := exec.Command(filepath.Join(c.programs, program), append([]string{"-D", "data"}, args...)...)
	command.Dir, command.SysProcAttr = c.folder, unprivileged()
	return command
}

func (c *Cluster) start() error {
	host, port, _ := net.SplitHostPort(c.Address)
	// Without fsync a commit still outlives the server, though not the machine.
	server := c.command("postgres", "-h", host, "-p", port, "-k", "", "-c", "fsync=off", "-c", "shared_buffers=32MB")
	var log strings.Builder
	server.Stderr = &log
	if err := server.Start(); err != nil {
		return err
	}
	exited := make(chan struct{})
	c.server, c.exited = server, exited
	go func() {
		_ = server.Wait()
		close(exited)
	}()
	for giveUp := time.After(time.Minute); ; {
		err := execute(c.url("postgres"), "SELECT 1")
		if err == nil {
			return nil
		}
		select {
		case <-exited:
			return fmt.Errorf("PostgreSQL did not start:\n%s", &log)
		case <-giveUp:
			return err
		case <-time.After(20 * time.Millisecond):
		}
	}
}

// Crash stops the server at once, so that it must recover from its log.
func (c *Cluster) Crash() {
	if c.server != nil {
		if c.server.Process.Signal(syscall.SIGQUIT) != nil {
			_ = c.server.Process.Kill()
		}
		<-c.exited
	}
}

// Restart follows a Crash.
func (c *Cluster) Restart(t testing.TB) {
	t.Helper()
	if err := c.start(); err != nil {
		t.Fatal(err)
	}
}

// Close stops the server and removes its data.
func (c *Cluster) Close() {
	c.Crash()
	_ = os.RemoveAll(c.folder)
}

// NewDatabase returns the URL of an empty database, made with these options.
func (c *Cluster) NewDatabase(t testing.TB, options ...string) string {
	t.Helper()
	name := "test_" + strings.ToLower(rand.Text())
	if err := execute(c.url("postgres"), "CREATE DATABASE "+name+" "+strings.Join(options, " ")); err != nil {
		t.Fatal(err)
	}
	return c.url(name)
}

func (c *Cluster) url(database string) string {
	return fmt.Sprintf("postgres://playfield:%s@%s/%s?sslmode=disable", c.Password, c.Address, database)
}

func execute(url, statement string) error {
	ctx := context.Background()
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	_, err = conn.Exec(ctx, statement)
	return err
}
