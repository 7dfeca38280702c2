package cli

import "testing"

func TestAVariableOverrulesNoFlag(t *testing.T) {
	t.Setenv("PLAYFIELD_DATA", "variable")
	t.Setenv("PLAYFIELD_DATABASE", "sqlite:variable")
	t.Setenv("PLAYFIELD_LISTEN", "127.0.0.1:1")
	t.Setenv("PLAYFIELD_LAN", "true")
	for _, c := range []struct{ given, flag, want string }{
		{"--no-open", "database", "sqlite:variable"},
		{"--database=sqlite:flag", "database", "sqlite:flag"},
		{"--data=flag", "database", ""},
		{"--no-open", "lan", "true"},
		{"--listen=:2", "lan", "true"},
		{"--listen=127.0.0.1:2", "lan", "false"},
	} {
		command := serveCommand()
		if err := command.ParseFlags([]string{c.given}); err != nil {
			t.Fatal(err)
		}
		err := flagsFromEnvironment(command, nil)
		if got := command.Flag(c.flag).Value.String(); got != c.want || err != nil {
			t.Errorf("beside %s, --%s is %q, want %q; %v", c.given, c.flag, got, c.want, err)
		}
	}
}
