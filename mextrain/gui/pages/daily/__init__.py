"""The daily match in the window: its card, its screen and its link to a shared board."""
