"""The score pad: its set-up, its page, and its scoreboard for the room."""
