"""Hints and reviews, built on Expert. Like it, they judge from Views alone."""
