// Command playfield serves and plays two board games: football and Aeroplane Chess.
package main

import (
	"os"

	"github.com/playfield/playfield/internal/ui/cli"
)

func main() { os.Exit(cli.Main()) }
