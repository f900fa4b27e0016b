"""The screens around the table: start, set-up, preferences and About."""
