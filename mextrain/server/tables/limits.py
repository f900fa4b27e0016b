"""The limits of tables, which docs/protocol.md states."""

BODY_BYTES = 4096
REQUESTS_A_SECOND = 20  # for each token
HELD_POLLS = 4  # for each token: one more answers the oldest
PHRASES_A_MINUTE = 20  # for each seat
NEW_TOKENS_A_MINUTE = 30  # for each table
WRONG_GUESSES_A_MINUTE = 10  # of a key or a link, for each address
TABLES = 1000  # kept by one server
IDLE_DAYS = 90

POLL_SECONDS = 20.0
HERE_SECONDS = 30.0  # after this long with no request, someone counts as missing
CARD_REQUESTS_A_MINUTE = 1200  # from one address, which behind a tunnel all phones share
