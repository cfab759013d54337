"""The limits that hold at every table, whatever its host."""

LONGEST_NAME = 24
MOST_LISTED = 200  # tables in one request for summaries
MOST_TOKENS = 20  # that a page may show for one table
LARGEST_COUNT = 1_000_000  # that a message may hold
MOST_MESSAGE_BYTES = 4096
MOST_WATCHERS = 200  # open pages at one table: of its spectators, and of each player
MOST_ACTIONS = 60  # in motion or queued, past which new tables are refused
BETWEEN_REACTIONS = 2  # s, for each seat
LONG_ABSENCE = 120  # s, after which the other players may offer a seat again
DESERTION = 7 * 24 * 3600  # s without any player, after which whoever has the link may ask for a seat
