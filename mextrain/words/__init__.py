"""Words in each of the game's languages, without Qt: for the window and the guests' page alike."""
