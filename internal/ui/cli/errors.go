package cli

import (
	"errors"
	"io/fs"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/playfield/playfield/football"
)

const (
	exitFailure = 1
	exitUsage   = 2
)

// failure marks an error that came after the command line was understood.
type failure struct{ error }

// usageError is a fault in the command line that only a command itself can see.
type usageError struct{ error }

// run adapts a command's work to cobra, whose own errors are all about usage.
func run(work func(command *cobra.Command, args []string) error) func(*cobra.Command, []string) error {
	return func(command *cobra.Command, args []string) error {
		err := work(command, args)
		if _, misused := errors.AsType[usageError](err); err == nil || misused {
			return err
		}
		return failure{err}
	}
}

// misuse blames the command line for a match that cannot be set up, unless the fault is in a file that it names.
func misuse(err error) error {
	_, unreadable := errors.AsType[*fs.PathError](err)
	_, noProgram := errors.AsType[*exec.Error](err)
	_, badPitch := errors.AsType[*football.PitchError](err)
	if err == nil || unreadable || noProgram || badPitch {
		return err
	}
	return usageError{err}
}

var urlPassword = regexp.MustCompile(`(://[^:/\s]*:)\S*@`)

// errorText is safe to print. An error may repeat a misplaced password, or a piece of a file that would steer the terminal.
func errorText(err error) string {
	text := urlPassword.ReplaceAllStringFunc(strings.TrimSpace(withoutStrconv(err)), func(found string) string {
		if found == "://USER:PASSWORD@" { // The errors' own example.
			return found
		}
		return urlPassword.ReplaceAllString(found, "$1…@")
	})
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' || unicode.Is(unicode.Bidi_Control, r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// withoutStrconv says what a flag takes, in place of the name of the Go function that refused its value.
func withoutStrconv(err error) string {
	refusal, found := errors.AsType[*strconv.NumError](err)
	if !found {
		return err.Error()
	}
	advice := "give a whole number"
	switch {
	case errors.Is(refusal, strconv.ErrRange):
		advice = "the number is out of range"
	case refusal.Func == "ParseBool":
		advice = "give true or false"
	case refusal.Func == "ParseFloat":
		advice = "give a number"
	case refusal.Func == "ParseUint":
		advice += " from 0 up"
	}
	return strings.Replace(err.Error(), refusal.Error(), advice, 1)
}
