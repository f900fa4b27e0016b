"""Choosing, saving, printing and sharing house rules."""
