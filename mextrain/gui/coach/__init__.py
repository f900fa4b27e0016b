"""The hint card and the review window."""
