"""The score sheet in a window, on paper and as CSV."""
