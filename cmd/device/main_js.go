// Device is the engine that plays in a browser. go generate ./... builds it as WebAssembly.
package main

import "github.com/playfield/playfield/internal/ui/device"

func main() { device.Run() }
