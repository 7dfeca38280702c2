package cli

import (
	"errors"
	"fmt"
	"net/url"
	"path"
	"strings"

	"github.com/spf13/cobra"

	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/store/sqlstore"
)

func deleteCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "delete MATCH",
		Short:   "Delete a match for everybody",
		Long:    "Delete a match or a tournament for everybody. MATCH is its link, or the id at the end of that.\nA running server lets go of it within a minute.",
		Example: "  playfield delete k7m2xq9d4e",
		Args:    exactArgs(1),
	}
	return storeCommand(command, func(s *sqlstore.Store, _ databaseFile, args []string) error {
		id := strings.ToLower(args[0])
		if link, err := url.Parse(id); err == nil && isURL(id) {
			id = path.Base(link.Path)
		}
		err := s.Erase(command.Context(), id)
		if errors.Is(err, matchlog.ErrNotFound) {
			err = s.EraseTournament(command.Context(), id)
		}
		if err != nil {
			return fmt.Errorf("%q: %w", args[0], explainDamage(err))
		}
		fmt.Fprintln(command.OutOrStdout(), "deleted", args[0])
		return nil
	})
}
