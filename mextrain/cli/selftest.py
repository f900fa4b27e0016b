"""`mextrain selftest`: plays in the real window, on a temporary data folder."""

import argparse
import tempfile
from contextlib import closing
from pathlib import Path

from mextrain import bots
from mextrain.cli import CommandError, system_libraries
from mextrain.engine import Match
from mextrain.store import Store


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--screenshot", metavar="PNG", help="save a picture of the table in play")
    parser.add_argument("--whole-match", action="store_true", help="play all 13 rounds, not one")
    parser.add_argument("--sound", action="store_true", help="play with the sound on")
    parser.add_argument(
        "--together", action="store_true", help="also host a round, for this computer alone"
    )


def run(arguments: argparse.Namespace) -> int:
    system_libraries.check()
    from mextrain.gui.app.trial_run import RobotError, TrialRun

    trial = TrialRun(
        arguments.screenshot, arguments.whole_match, arguments.sound, arguments.together
    )
    with tempfile.TemporaryDirectory(prefix="mextrain-", ignore_cleanup_errors=True) as folder:
        try:
            report = trial.run(Path(folder))
        except RobotError as error:
            raise CommandError(f"failed: {error}") from None
        match = _saved_match(Path(folder))
    if not match or not match.round_scores() or (arguments.whole_match and not match.is_over):
        raise CommandError("failed: what was played was not scored and saved")
    scored = f"{'whole match' if match.is_over else 'round'} scored {match.totals()}"
    kernel = "kernel compiled" if bots.kernel_is_compiled() else "kernel not compiled"
    print(f"selftest passed: {report}, {scored}, {kernel}")
    return 0


def _saved_match(folder: Path) -> Match | None:
    """The first match in the folder, read by a newly opened store."""
    with closing(Store.open(folder)) as store:
        first_played = reversed(store.matches())
        return next((store.load(each.id).match for each in first_played), None)
