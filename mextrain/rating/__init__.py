"""How strong each person plays, and which computers would give them a close match."""
