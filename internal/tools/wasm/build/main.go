// Build writes the engine for the browser to a folder. go generate ./... runs it.
package main

import (
	"log"
	"os"

	"github.com/playfield/playfield/internal/tools/wasm"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: build FOLDER")
	}
	if err := wasm.Build(os.Args[1]); err != nil {
		log.Fatal("building the engine: ", err)
	}
}
