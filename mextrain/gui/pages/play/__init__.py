"""A match being played: the controller, and the screen around the table."""
