"""Why a request to a table is refused."""

from __future__ import annotations

from typing import Any

from mextrain.server.limits import Allowance

_STATUS = {
    "unknown_token": 401,
    "not_allowed": 403,
    "no_table": 404,
    "stale": 409,
    "name_taken": 409,
    "too_large": 413,
    "too_many": 429,
    "failed": 500,
    "unavailable": 503,
}


class Refused(Exception):
    """A request that changed nothing. `facts` go into the answer beside the cause and message."""

    def __init__(self, cause: str, message: str, wait: int = 0, **facts: Any) -> None:
        super().__init__(message)
        self.status = _STATUS.get(cause, 422)
        self.body = {"cause": cause, "message": message, **facts}
        self.headers = {"Retry-After": str(wait)} if wait else {}


def spend(allowance: Allowance, client: str = "", cost: int = 1) -> None:
    """Refuse a client that is over its allowance."""
    if wait := allowance.spend(client, cost):
        raise Refused("too_many", f"Too many requests: try again in {wait} s.", wait)
