package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/store/sqlstore"
)

func deleteCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "delete MATCH",
		Short:   "Delete a match for everybody",
		Long:    "Delete a match or a tournament for everybody. MATCH is the id at the end of its link.\nA running server lets go of it within a minute.",
		Example: "  playfield delete k7m2xq9d4e",
		Args:    cobra.ExactArgs(1),
	}
	return storeCommand(command, func(s *sqlstore.Store, _ databaseFile, args []string) error {
		id := strings.ToLower(args[0])
		err := s.Erase(command.Context(), id)
		if errors.Is(err, matchlog.ErrNotFound) {
			err = s.EraseTournament(command.Context(), id)
		}
		if errors.Is(err, sqlstore.ErrDamaged) {
			return fmt.Errorf("%q: %w; 'playfield backup' saves all that is sound and names the rest, so restore that into a new folder", args[0], err)
		}
		if err != nil {
			return fmt.Errorf("%q: %w", args[0], err)
		}
		fmt.Fprintln(command.OutOrStdout(), "deleted", args[0])
		return nil
	})
}
