"""An ended round, face up, move by move."""
