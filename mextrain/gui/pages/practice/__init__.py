"""Play from here: a reviewed position, tried again."""
