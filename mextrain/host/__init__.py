"""Runs a table for whoever sits at it. No Qt, files, clock or sockets."""

from mextrain.host.commands import (
    Action,
    Cause,
    Command,
    Finish,
    HandSeen,
    NextRound,
    Play,
    Redo,
    Refused,
    StandIn,
    TakeBack,
    TakeSeat,
    Undo,
    UseAid,
)
from mextrain.host.computers import ComputerSeats, Scheduler, StepScheduler
from mextrain.host.link import HotSeat, LocalLink, TableLink
from mextrain.host.policy import CASUAL, Kind, Policy
from mextrain.host.state import SeatState
from mextrain.host.table import TableHost

__all__ = [
    "CASUAL",
    "Action",
    "Cause",
    "Command",
    "ComputerSeats",
    "Finish",
    "HandSeen",
    "HotSeat",
    "Kind",
    "LocalLink",
    "NextRound",
    "Play",
    "Policy",
    "Redo",
    "Refused",
    "Scheduler",
    "SeatState",
    "StandIn",
    "StepScheduler",
    "TableHost",
    "TableLink",
    "TakeBack",
    "TakeSeat",
    "Undo",
    "UseAid",
]
