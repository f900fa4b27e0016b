"""Runs a table for whoever sits at it. No Qt, files, clock or sockets."""

from mextrain.host.commands import (
    Action,
    AddSeat,
    Cause,
    Command,
    Extend,
    Finish,
    HandSeen,
    NextRound,
    Play,
    Redo,
    Refused,
    StandIn,
    StepOut,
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
    "AddSeat",
    "Cause",
    "ComputerSeats",
    "Extend",
    "Finish",
    "HandSeen",
    "HotSeat",
    "LocalLink",
    "NextRound",
    "Play",
    "Policy",
    "Redo",
    "Refused",
    "Scheduler",
    "SeatState",
    "StandIn",
    "StepOut",
    "StepScheduler",
    "TableHost",
    "TableLink",
    "TakeBack",
    "TakeSeat",
    "Undo",
    "UseAid",
]
