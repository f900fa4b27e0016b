"""The shared daily leaderboard."""
