package cli

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/pflag"
)

// expandHome does what no shell does after "=", in a unit file or on Windows.
func expandHome(path string) (string, error) {
	rest, found := strings.CutPrefix(path, "~")
	if !found || rest != "" && !strings.ContainsAny(rest, `/`+string(filepath.Separator)) {
		return path, nil
	}
	if rest != "" && !os.IsPathSeparator(rest[0]) {
		return "", errors.New("only ~/ stands for a home folder; give the whole path, or put ./ before a name that begins with ~")
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, rest), err
}

// pathVar is StringVar for a file or a folder.
func pathVar(flags *pflag.FlagSet, path *string, name, value, usage string) {
	flags.StringVar(path, name, value, usage)
	flag := flags.Lookup(name)
	flag.Value = pathValue{flag.Value}
}

type pathValue struct{ pflag.Value }

func (v pathValue) Set(text string) error {
	path, err := expandHome(text)
	if err != nil {
		return err
	}
	return v.Value.Set(path)
}
