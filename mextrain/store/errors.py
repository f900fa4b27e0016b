"""What the store refuses. Trouble with the disk is not among it: that becomes a Notice."""


class StoreError(Exception):
    """The request was refused, and nothing has changed."""


class MatchInUse(StoreError):
    """The match is being played, most likely in another running copy of the game."""


class MatchNotFound(StoreError):
    """No match has that id. Another copy of the game may have deleted it."""


class MatchDamaged(StoreError):
    """The stored record can no longer be replayed."""


class MatchIsNewer(StoreError):
    """The match was played under rules, or against a level, that only a later release knows."""


class MatchIsSecret(StoreError):
    """A match with guests is still under way, and its record would give away their tiles."""


class NameClash(StoreError):
    """A rename would seat two players of one name at the same table."""
