# Turnkeeper's settings, each shown with its default. No file is needed. To
# change something, keep only the keys that you want and pass the file:
#
#   turnkeeper run --config turnkeeper.yaml
#
# A key without a value keeps its default. Lengths of time are written as 36h,
# 4d, 1d 12h or 90 min. Relative paths start from the folder that Turnkeeper
# is run in. A table keeps the clocks and options that it was opened with.
#
# Anchors and aliases work, but not merging with <<. With its aliases written
# out, a file may have up to 1 MiB, 10,000 keys and values, and 16 levels.

discord:
  # The bot's token. DISCORD_TOKEN in the environment wins over this.
  token: ""
  # Discord's API, which is also asked for the gateway's address.
  api_url: https://discord.com/api
  # Raise this only if Discord has raised your bot's global rate limit.
  requests_per_second: 50

# The data file, which holds everything. It is created if it is missing.
database: turnkeeper.db

# Each clock is from 1s to 365d.
clocks:
  # From a player's prod until the magic dice move for them.
  player_deadline: 24h
  # From the start of a contender's turn until they are prodded.
  contender_prod: 24h
  # How long a contender may be silent on their turn before their game is
  # shelved. If this is shorter than contender_prod, the prod never comes.
  contender_pause: 96h
  # How long a pencilled move waits for an objection before it is played.
  # It is never more than a tenth of the table's deadline.
  second_thoughts: 5m
  # How long a table waits for one person in one game, when they are away with
  # hold:True. A table's own deadline does not scale it.
  away_hold: 7d
  # One reminder for each deadline, with a sixth of the time left.
  last_call: true
  # Missed deadlines in a row that hand a seat to the house. 0 never does.
  missed_deadlines: 3

limits:
  # For each person.
  actions_per_minute: 60
  tables_per_server: 500
  # Those seated and those waiting.
  people_per_table: 200

backups:
  # "@daily", "@every 6h", five cron fields such as "30 4 * * *", or "off".
  # Keep the quotes. Times of day are the machine's own.
  schedule: "@daily"
  # How many of the newest copies to keep.
  keep: 7
  # Empty means a folder called backups beside the data file.
  folder: ""

retention:
  # How long a server's data is kept after it removes the bot, up to 3650d.
  removed_server: 30d

log:
  # debug, info, warn or error.
  level: info
  # text or json.
  format: text

monitor:
  # Where to serve the health check and the metrics, such as 127.0.0.1:9090.
  # Empty means nowhere.
  listen: ""
  # How long Discord may be out of reach, or the sweep stuck, before the health
  # check fails. From 1s to 1d.
  patience: 2m

# An option that you give replaces its default whole: to change one ladder,
# give all four. Try a change first with `turnkeeper simulate`.
games:
  spheres:
    # Golden spheres in each sector, from 1 to 30.
    golden: {red: 8, green: 6, blue: 4, ultraviolet: 2}
    # Five rising amounts for each sector, without thousands separators.
    ladders:
      red: [2000, 3000, 4000, 5000, 7500]
      green: [1500, 3000, 5000, 8000, 15000]
      blue: [1000, 3000, 7500, 15000, 30000]
      ultraviolet: [1000, 4000, 10000, 35000, 100000]
    # A sign such as €, or a word such as points or ruby/rubies: 12 characters at most.
    currency: $
    # Names of up to 24 characters for any of the ladders' amounts, such as
    # {red: {2000: a mug}}. The amount still counts for the standings.
    labels: {}
    # Deal the people present round all twenty seats, leaving none to the house.
    share_seats: false

  rigged:
    # The length of the ring: a multiple of 4, from 20 to 80. If you shorten it,
    # leave out springs and coins to keep the default tiles that still fit.
    squares: 40
    # Squares that send a pawn two forward; [] for none.
    springs: [10, 17, 24, 31]
    # Squares that pay, and how much; {} for none. A square holds one tile.
    coins: {5: 10, 7: 15, 9: 20, 12: 15, 14: 25, 15: 20, 19: 15, 21: 30,
            22: 10, 25: 15, 26: 20, 27: 25, 29: 10, 33: 15, 35: 10, 36: 20}
    # Wedges for the skull and for each number of steps, at most 60 in all. The
    # wheel needs a way forward. It may have wedges of 0, and may lack a skull
    # so long as every pawn still finishes.
    wheel: {skull: 1, -5: 4, +5: 11, +10: 4}
    # What Thievery may steal. Left out, it is 0, half its price and double.
    thievery_wheel: [0, 5, 20]
    # The sabotages' prices, from 1 up.
    prices: {thievery: 10, switch: 15, death: 60}
    # The coins that each racer starts with, up to 10000.
    starting_coins: 0
    # Rigged 2: a second wheel multiplies each spin by 0, 1 or 2.
    outer_wheel: false

  # Also known here as piecepack.
  doomsday:
    # The house plays the suits that nobody takes, as True Neutrals.
    neutrals: true
