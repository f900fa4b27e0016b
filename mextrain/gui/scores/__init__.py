"""The score sheet: on screen, as a chart, on paper and as CSV."""
