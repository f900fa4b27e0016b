"""The shared daily leaderboard. `app` and `running` need the `server` extra."""
