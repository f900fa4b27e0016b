"""A club's tournament with real tiles. docs/clubs.md describes it."""
