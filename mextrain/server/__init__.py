"""The HTTP server: a daily leaderboard, and tables to play at."""
