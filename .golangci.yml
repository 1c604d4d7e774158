version: "2"

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

linters:
  default: standard
  enable:
    - asasalint
    - bidichk
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - fatcontext
    - forbidigo
    - gocheckcompilerdirectives
    - gochecknoinits
    - gocritic
    - intrange
    - loggercheck
    - makezero
    - mirror
    - nilnesserr
    - nolintlint
    - nosprintfhostport
    - unconvert
    - usestdlibvars
    - usetesting
    - wastedassign

  settings:
    # Imports point one way: cmd → bot → store → games/table → games ← each game.
    # The layers list what they may import, so a new game needs no line here.
    depguard:
      rules:
        bbolt:
          files: [$all, "!$test", "!${base-path}/store/**", "!${base-path}/bot/internal/{bench,cast,e2e,operating,rig,simulation,standin}/**"]
          deny:
            - {pkg: go.etcd.io/bbolt, desc: only store touches the data file}
        discordgo:
          files: [$all, "!$test", "!${base-path}/bot/discord/**", "!${base-path}/bot/internal/{bench,cast,e2e,operating,rig,simulation,standin}/**"]
          deny:
            - {pkg: github.com/bwmarrin/discordgo, desc: only bot/discord knows the library and its traps}
        bot:
          list-mode: lax
          files: ["${base-path}/bot/**", "!$test", "!${base-path}/bot/internal/{bench,cast,e2e,operating,rig,simulation,standin}/**"]
          allow: [turnkeeper/bot, turnkeeper/store, turnkeeper/games$, turnkeeper/games/table, turnkeeper/games/post, turnkeeper/games/span, turnkeeper/games/text, turnkeeper/internal]
          deny:
            - {pkg: turnkeeper/, desc: the bot knows games only by their contract}
        # Inside the bot: commands → delivery → tables → playclock, with layout and work at the side.
        commands:
          list-mode: lax
          files: ["${base-path}/bot/internal/commands/**", "!$test"]
          allow: [turnkeeper/bot/discord$, turnkeeper/bot/internal/delivery, turnkeeper/bot/internal/layout, turnkeeper/bot/internal/playclock, turnkeeper/bot/internal/preset, turnkeeper/bot/internal/standings, turnkeeper/bot/internal/tables, turnkeeper/bot/internal/when, turnkeeper/bot/internal/work, turnkeeper/bot/internal/zone]
          deny:
            - {pkg: turnkeeper/bot, desc: the commands know nothing of the wiring}
        delivery:
          list-mode: lax
          files: ["${base-path}/bot/internal/delivery/**", "!$test"]
          allow: [turnkeeper/bot/discord$, turnkeeper/bot/internal/layout, turnkeeper/bot/internal/playclock, turnkeeper/bot/internal/tables, turnkeeper/bot/internal/work]
          deny:
            - {pkg: turnkeeper/bot, desc: delivery knows nothing of commands or the wiring}
        tables:
          list-mode: lax
          files: ["${base-path}/bot/internal/tables/**", "!$test"]
          allow: [turnkeeper/bot/internal/playclock]
          deny:
            - {pkg: turnkeeper/bot, desc: a table is stepped without Discord}
        layout:
          list-mode: lax
          files: ["${base-path}/bot/internal/layout/**", "!$test"]
          allow: [turnkeeper/bot/discord$]
          deny:
            - {pkg: turnkeeper/bot, desc: layout only converts}
        when:
          list-mode: lax
          files: ["${base-path}/bot/internal/when/**", "!$test"]
          allow: [turnkeeper/bot/internal/zone]
          deny:
            - {pkg: turnkeeper/bot, desc: reading a time needs only the zones}
        preset:
          list-mode: lax
          files: ["${base-path}/bot/internal/preset/**", "!$test"]
          allow: [turnkeeper/bot/internal/when]
          deny:
            - {pkg: turnkeeper/bot, desc: a preset is read and tried without Discord}
        leaves:
          files: ["${base-path}/bot/internal/{playclock,standings,work,zone}/**", "!$test"]
          deny:
            - {pkg: turnkeeper/bot, desc: these depend on no other part of the bot}
        discord:
          list-mode: lax
          files: ["${base-path}/bot/discord/*.go", "!$test"]
          allow: [turnkeeper/bot/discord/internal]
          deny:
            - {pkg: turnkeeper/, desc: the connection knows nothing of the bot or its games}
            - {pkg: github.com/gorilla/websocket, desc: only the gateway half knows websockets}
        discord-halves:
          list-mode: lax
          files: ["${base-path}/bot/discord/internal/**"]
          allow: [turnkeeper/bot/internal/standin]
          deny:
            - {pkg: turnkeeper/, desc: "gateway and rest, and their tests, know neither each other nor the bot's types"}
        shared:
          list-mode: lax
          files: ["${base-path}/internal/**", "!$test"]
          allow: [turnkeeper/games$]
          deny:
            - {pkg: turnkeeper/, desc: what the command line and the bot share knows only the contract}
        store:
          list-mode: lax
          files: ["${base-path}/store/**", "!$test"]
          allow: [turnkeeper/store, turnkeeper/games$, turnkeeper/games/table]
          deny:
            - {pkg: turnkeeper/, desc: the store knows only the moderator and the contract}
        table:
          list-mode: lax
          files: ["${base-path}/games/table/**", "!$test"]
          allow: [turnkeeper/games$, turnkeeper/games/table, turnkeeper/games/post, turnkeeper/games/span, turnkeeper/games/text]
          deny:
            - {pkg: turnkeeper/, desc: the moderator knows games only by their contract}
        games:
          files: ["${base-path}/games/**", "!$test", "!${base-path}/games/gametest/**"]
          deny:
            - {pkg: turnkeeper/bot, desc: imports point from the bot to the games}
            - {pkg: turnkeeper/store, desc: imports point from the store to the games}
            - {pkg: turnkeeper/internal, desc: imports point from the shared packages to the games}
            - {pkg: os, desc: games do no I/O}
            - {pkg: net, desc: games do no I/O}
            - {pkg: log, desc: games do no I/O}
            - {pkg: syscall, desc: games do no I/O}
            - {pkg: math/rand, desc: all chance comes from the dice}
        rules:
          files: ["${base-path}/games/**", "!$test", "!${base-path}/games/{gametest,span,table,text}/**"]
          deny:
            - {pkg: turnkeeper/games/table, desc: a game knows nothing of its moderator}
            - {pkg: time, desc: a game has no clock}
            - {pkg: crypto/rand, desc: all chance comes from the dice}
        contract:
          files: ["${base-path}/games/*.go", "!$test"]
          deny:
            - {pkg: turnkeeper/, desc: the contract depends on nothing}
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^time\.(Now|Since|Until|Sleep|After|AfterFunc|Tick|NewTimer|NewTicker)$
          msg: under games/, the time is an input
    gocritic:
      disabled-checks: [ifElseChain, singleCaseSwitch]
    govet:
      enable: [nilness, unusedwrite]
    nolintlint:
      require-explanation: true
      require-specific: true

  exclusions:
    rules:
      - {linters: [forbidigo], path-except: ^games/}
      - {linters: [forbidigo], path: _test\.go$}
      # Closing what was only read cannot lose anything.
      - {linters: [errcheck], source: '^\s*defer .*\.Close\(\)$'}
