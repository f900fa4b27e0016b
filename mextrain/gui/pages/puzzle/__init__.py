"""The daily puzzle, and practice puzzles."""
