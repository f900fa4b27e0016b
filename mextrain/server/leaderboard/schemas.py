"""The bodies of requests and answers, as the OpenAPI page shows them."""

import datetime

from pydantic import BaseModel, ConfigDict, Field

from mextrain.daily.days import VERSION
from mextrain.daily.protocol import TOP
from mextrain.daily.results import ResultCause


class Submission(BaseModel):
    """A finished daily. It holds no score: the board replays the moves."""

    model_config = ConfigDict(strict=True)

    version: int = Field(description=f"The daily's version: {VERSION}.")
    date: str = Field(description="The daily's date, as YYYY-MM-DD.")
    name: str = Field(description="Up to 24 characters. Case and spacing do not tell names apart.")
    token: str = Field(
        pattern=r"^[A-Za-z0-9_-]{22,128}$",
        description="A random secret of 22 to 128 letters, digits, - or _. "
        "The first result sent under a name ties that name to it.",
    )
    moves: list[list[str]] = Field(
        description="For each round, every move of seat 0: 12-5@0, 12-5@M, draw, pass or done."
    )


class RankedResult(BaseModel):
    """One player's checked result."""

    rank: int = Field(description="1 is the lowest total. Equal totals share a rank.")
    name: str = Field(description="As the player wrote it.")
    total: int = Field(description="The sum of the rounds.")
    rounds: list[int] = Field(description="The pips left in each round.")


class Receipt(RankedResult):
    """The result as the board now holds it."""

    date: datetime.date = Field(description="The daily's date.")
    players: int = Field(description="How many results that day has.")


class TotalCount(BaseModel):
    """How many players have one total."""

    total: int = Field(description="A total that someone scored.")
    players: int = Field(description="How many did.")


class DayBoard(BaseModel):
    """A day's leaderboard."""

    date: datetime.date = Field(description="The daily's date.")
    players: int = Field(description="How many results the day has.")
    top: list[RankedResult] = Field(description=f"The best {TOP}.")
    asked: list[RankedResult] = Field(
        description="The results of the names asked for, at any rank."
    )
    tallies: list[TotalCount] = Field(description="Enough to place any other score among them all.")


class BoardRefusal(BaseModel):
    """Why nothing was stored."""

    cause: ResultCause = Field(description="A fixed word, for programs.")
    message: str = Field(description="The reason, for people.")
