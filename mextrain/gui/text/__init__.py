"""Sentences about rules, moves, scores, the coach and the store."""
