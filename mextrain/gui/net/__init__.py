"""Requests over HTTP, which never make the window wait."""
