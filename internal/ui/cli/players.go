package cli

import (
	"errors"
	"fmt"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/store/sqlstore"
)

const (
	playersShown = 50
	shortID      = 8
)

func playersCommand() *cobra.Command {
	command := &cobra.Command{Use: "players", Short: "List the latest players, to give one their matches back", Args: cobra.NoArgs}
	command.AddCommand(linkCommand())
	return storeCommand(command, func(s *sqlstore.Store, _ databaseFile, _ []string) error {
		players, err := s.Players(command.Context(), "", playersShown)
		if err != nil {
			return err
		}
		columns := tabwriter.NewWriter(command.OutOrStdout(), 0, 0, 2, ' ', 0)
		fmt.Fprintln(columns, "PLAYER\tLAST PLAYED\tMATCHES\tNAME")
		for _, p := range players {
			fmt.Fprintf(columns, "%.*s\t%s\t%d\t%s\n", shortID, p.ID, p.LastPlayed.Format(time.DateTime), p.Matches, p.Name)
		}
		return columns.Flush()
	})
}

func linkCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "link PLAYER",
		Short:   "Print a private link that makes a browser that player",
		Example: "  playfield players\n  playfield players link 3fa9c2d1",
		Args:    exactArgs(1),
	}
	publicURL := command.Flags().String("public-url", "", "the site's `URL` (default that of the data folder's last server)")
	return storeCommand(command, func(s *sqlstore.Store, file databaseFile, args []string) error {
		_, site := file.lastAddresses()
		switch given, err := parsePublicURL(*publicURL); {
		case err != nil:
			return err
		case given != nil:
			site = given.String()
		case file == "":
			return usageError{errors.New("with PostgreSQL, give the site's address as --public-url")}
		}
		players, err := s.Players(command.Context(), strings.ToLower(args[0]), 2)
		if err != nil {
			return err
		}
		if len(players) != 1 {
			return fmt.Errorf("%q is not the start of exactly one player's id; 'playfield players' lists them", args[0])
		}
		token, err := identity.SpareToken(command.Context(), s, players[0].ID)
		if err == nil {
			fmt.Fprintf(command.OutOrStdout(), "%s/#key=%s\n", site, token)
		}
		return err
	})
}
