"""The standings, head-to-head results, records and each person's statistics."""
