"""The History screen, and what the player is told about the saved games."""
