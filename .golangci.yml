version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - gocritic
    - misspell
    - nilerr
    - revive
    - rowserrcheck
    - sqlclosecheck
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
  settings:
    # Each layer imports only those below it; docs/developers/architecture.md has the order.
    depguard:
      rules:
        tools:
          files: ["**/internal/tools/**", "!$test"]
          deny:
            - pkg: github.com/playfield/playfield/internal/ui
        store:
          files: ["**/internal/store/**", "!$test"]
          deny:
            - pkg: github.com/playfield/playfield/internal/ui
            - pkg: github.com/playfield/playfield/internal/tools
        club:
          files: ["**/internal/club/**", "!$test"]
          deny:
            - pkg: github.com/playfield/playfield/internal/ui
            - pkg: github.com/playfield/playfield/internal/tools
            - pkg: github.com/playfield/playfield/internal/store
        live:
          files: ["**/internal/live/**", "!$test"]
          deny:
            - pkg: github.com/playfield/playfield/internal/ui
            - pkg: github.com/playfield/playfield/internal/tools
            - pkg: github.com/playfield/playfield/internal/store
            - pkg: github.com/playfield/playfield/internal/club
        play:
          files: ["**/internal/play/**", "!$test"]
          deny:
            - pkg: github.com/playfield/playfield/internal/ui
            - pkg: github.com/playfield/playfield/internal/tools
            - pkg: github.com/playfield/playfield/internal/store
            - pkg: github.com/playfield/playfield/internal/club
            - pkg: github.com/playfield/playfield/internal/live
        games:
          files: ["**/internal/games/**", "!$test"]
          deny:
            - pkg: github.com/playfield/playfield/internal/ui
            - pkg: github.com/playfield/playfield/internal/tools
            - pkg: github.com/playfield/playfield/internal/store
            - pkg: github.com/playfield/playfield/internal/club
            - pkg: github.com/playfield/playfield/internal/live
            - pkg: github.com/playfield/playfield/internal/play
        game:
          files: ["**/internal/game/**", "!$test"]
          deny:
            - pkg: github.com/playfield/playfield/internal/ui
            - pkg: github.com/playfield/playfield/internal/tools
            - pkg: github.com/playfield/playfield/internal/store
            - pkg: github.com/playfield/playfield/internal/club
            - pkg: github.com/playfield/playfield/internal/live
            - pkg: github.com/playfield/playfield/internal/play
            - pkg: github.com/playfield/playfield/internal/games
            - pkg: github.com/playfield/playfield/football
            - pkg: github.com/playfield/playfield/aeroplane
        any-game:
          files: ["**/internal/{store,club,live,play}/**", "!$test"]
          deny:
            - pkg: github.com/playfield/playfield/football
            - pkg: github.com/playfield/playfield/aeroplane
            - pkg: github.com/playfield/playfield/internal/games/
        no-transport:
          files: ["**/internal/{club,live,play,games,game}/**", "!$test"]
          deny:
            - pkg: net/http
            - pkg: database/sql
    misspell:
      locale: UK
      mode: restricted
  exclusions:
    presets:
      - std-error-handling
    rules:
      # Package game documents the methods that a game's adapter implements.
      - path: internal/games/\w+/\w+game/
        text: "exported: exported method"
      # The driver's names are exported only so that its tests can be several packages.
      - path: internal/tests/browser/
        text: "exported: exported"

formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes:
        - github.com/playfield/playfield
