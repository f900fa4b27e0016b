"""History: the list of every match and score pad."""
