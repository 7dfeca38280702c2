package cli

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"maps"
	"net"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/playfield/playfield/internal/ui/server"
)

const (
	maxRetentionDays = 36500
	maxPassword      = 100
)

type serveFlags struct {
	dataFlags
	domain                  domainFlags
	listen, publicURL       string
	backups                 string
	metrics                 string
	logFormat, logLevel     string
	lan, noOpen, openTables bool
	outsideBots             bool
	password                string
	botKey                  string
	refusedBots             []string
	proxies                 []string
	retentionDays           int
	limits                  map[string]int
	// listenGiven is set if the port is the user's choice, and so not to be changed.
	listenGiven   bool
	passwordGiven bool
	// unknown are the names of variables that may be mistyped settings.
	unknown []string
}

func serveCommand() *cobra.Command {
	var f serveFlags
	command := &cobra.Command{
		Use:   "serve",
		Short: "Serve the site",
		Long:  "Serve the site.\n" + environmentHelp,
		Example: "  playfield                play on this machine\n" +
			"  playfield --lan          let phones on the home network join\n" +
			"  playfield --domain play.example.org --password SECRET\n" +
			"  playfield --no-open --public-url https://play.example.org --proxy 127.0.0.1",
		Args:    cobra.NoArgs,
		PreRunE: flagsFromEnvironment,
		RunE: run(func(command *cobra.Command, _ []string) error {
			f.listenGiven, f.passwordGiven = command.Flags().Changed("listen"), command.Flags().Changed("password")
			f.unknown = unknownVariables(command.Flags())
			return f.serve(command.Context(), command.OutOrStdout(), command.ErrOrStderr())
		}),
	}
	flags := command.Flags()
	f.add(flags)
	f.domain.add(flags)
	flags.StringVar(&f.listen, "listen", defaultListen, "the `address` to listen on; port 0 picks a free one")
	flags.BoolVar(&f.lan, "lan", false, "serve the home network, and print its address and QR code")
	flags.BoolVar(&f.noOpen, "no-open", false, "do not open a browser")
	flags.StringVar(&f.publicURL, "public-url", "", "the site's `URL` in invitations")
	flags.StringSliceVar(&f.proxies, "proxy", nil, "`addresses` of reverse proxies whose X-Forwarded-For counts")
	flags.StringVar(&f.password, "password", "", "let only those who know this `secret` start matches; their guests need none")
	flags.BoolVar(&f.openTables, "open-tables", false, "let hosts put their tables on a public list")
	flags.BoolVar(&f.outsideBots, "outside-bots", false, "let programs connect as bots, with playfield connect")
	flags.StringVar(&f.botKey, "bot-key", "", "as --outside-bots, but only for those that give this `secret`")
	flags.StringSliceVar(&f.refusedBots, "refuse-bots", nil, "the `names` of outside bots that may not connect")
	pathVar(flags, &f.backups, "backups", "", "keep daily backups in this `folder`, best on another disk")
	flags.IntVar(&f.retentionDays, "retention-days", 0, "delete matches that have not changed for this many `days` (default never)")
	flags.StringVar(&f.metrics, "metrics", "", "serve Prometheus metrics on this `address`, at /metrics")
	flags.StringVar(&f.logFormat, "log-format", "text", "the `format` of the log on standard error: text or json")
	flags.StringVar(&f.logLevel, "log-level", "info", "the lowest `level` that is logged: info, warn or error")
	flags.StringToIntVar(&f.limits, "limit", nil, "change limits, as `name=number`: "+strings.Join(limitNames(), ", "))
	flags.Lookup("limit").DefValue = "" // Or the help would say "default []".
	return command
}

func limitFields(l *server.Limits) map[string]*int {
	return map[string]*int{
		"requests": &l.Requests, "new-matches": &l.NewMatches, "guesses": &l.Guesses, "reviews": &l.Reviews, "sockets": &l.Sockets,
		"all-sockets": &l.AllSockets, "open-matches": &l.OpenMatches, "bots": &l.Bots, "outside-bots": &l.OutsideBots, "bot-matches": &l.BotMatches,
		"passwords": &l.Passwords,
	}
}

func limitNames() []string { return slices.Sorted(maps.Keys(limitFields(&server.Limits{}))) }

// config checks the flags, before anything is opened or written.
func (f *serveFlags) config() (config server.Config, err error) {
	config = server.Config{
		OpenTables: f.openTables, Limits: server.DefaultLimits(),
		OutsideBots: f.outsideBots || f.botKey != "", BotKey: f.botKey, RefusedBots: f.refusedBots,
	}
	config.Password = strings.TrimSpace(f.password)
	// An empty one, as from a variable that is not set, must not leave the site open.
	if length := utf8.RuneCountInString(config.Password); f.passwordGiven && length == 0 || length > maxPassword {
		return config, usageError{fmt.Errorf("--password has 1 to %d characters", maxPassword)}
	}
	for name, value := range f.limits {
		field, known := limitFields(&config.Limits)[name]
		if !known || value < 1 {
			return config, usageError{fmt.Errorf("--limit %s=%d: give one of %s, and a number from 1 up", name, value, strings.Join(limitNames(), ", "))}
		}
		*field = value
	}
	if f.retentionDays < 0 || f.retentionDays > maxRetentionDays {
		return config, usageError{fmt.Errorf("--retention-days is 0 to %d", maxRetentionDays)}
	}
	if !isAddress(f.listen) {
		return config, usageError{fmt.Errorf("--listen is HOST:PORT, such as %s, not %q", defaultListen, f.listen)}
	}
	if f.metrics != "" && !isAddress(f.metrics) {
		return config, usageError{fmt.Errorf("--metrics is HOST:PORT, such as 127.0.0.1:9090, not %q", f.metrics)}
	}
	var proxyErr error
	config.PublicURL, err = parsePublicURL(f.publicURL)
	config.Proxies, proxyErr = parseProxies(f.proxies)
	if err = errors.Join(err, proxyErr); err != nil || f.domain.name == "" {
		return config, err
	}
	if f.lan {
		return config, usageError{errors.New("--lan serves the home network and --domain the internet; leave one out")}
	}
	config.PublicURL, err = f.domain.publicURL(config.PublicURL)
	return config, misuse(err)
}

// warn logs the settings that are allowed, and probably not meant.
func (f *serveFlags) warn(log *slog.Logger) {
	if len(f.unknown) > 0 {
		log.Warn("these variables are ignored, since no flag has their name", "names", strings.Join(f.unknown, " "))
	}
	if quoted.MatchString(strings.TrimSpace(f.password)) {
		log.Warn("the quotation marks around the password are part of it")
	}
}

// quoted is a value from a file that no shell has read, such as Docker's --env-file.
var quoted = regexp.MustCompile(`^(".*"|'.*')$`)

func isAddress(text string) bool {
	_, port, _ := net.SplitHostPort(text)
	_, err := strconv.ParseUint(port, 10, 16)
	return err == nil
}

func isLoopback(address string) bool {
	host, _, _ := net.SplitHostPort(address)
	return host == "localhost" || net.ParseIP(host).IsLoopback()
}

// listenAt returns the host and port to listen on. The host "" is every interface.
func (f *serveFlags) listenAt() (host, port string) {
	host, port, _ = net.SplitHostPort(f.listen)
	if f.lan && isLoopback(f.listen) {
		host = ""
	}
	return host, port
}

func (f *serveFlags) openListener() (net.Listener, error) {
	if f.domain.name != "" {
		address := httpsListen
		if f.listenGiven {
			address = f.listen
		}
		listener, err := net.Listen("tcp", address)
		return listener, explainPort(err, shareWebPorts)
	}
	host, port := f.listenAt()
	if f.listenGiven {
		listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
		return listener, explainPort(err, "stop it, or choose another port with --listen")
	}
	return listenNear(host, defaultPort)
}

func (f *serveFlags) newLog(w io.Writer) (*slog.Logger, error) {
	var level slog.Level
	if level.UnmarshalText([]byte(f.logLevel)) != nil {
		return nil, usageError{fmt.Errorf("--log-level is info, warn or error, not %q", f.logLevel)}
	}
	options := &slog.HandlerOptions{Level: level}
	switch f.logFormat {
	case "text":
		return slog.New(slog.NewTextHandler(w, options)), nil
	case "json":
		return slog.New(slog.NewJSONHandler(w, options)), nil
	}
	return nil, usageError{fmt.Errorf("--log-format is text or json, not %q", f.logFormat)}
}
