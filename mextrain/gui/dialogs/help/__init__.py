"""How to play, for whichever rules are in force."""
