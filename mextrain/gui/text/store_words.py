"""The store's notices and refusals, in a player's words."""

from __future__ import annotations

from datetime import datetime

from mextrain.gui.text.score_words import moment_text
from mextrain.store import (
    MatchDamaged,
    MatchInUse,
    MatchIsNewer,
    MatchIsSecret,
    MatchNotFound,
    Notice,
    NoticeKind,
    StoreError,
)
from mextrain.words.phrases import Phrases


class StoreWords(Phrases):
    def notice(self, notice: Notice) -> str:
        if notice.kind is NoticeKind.RESTORED:
            text = self.tr(
                "Your matches have been brought back from the game's own copy of {when}."
            )
            return text.format(when=moment_text(datetime.fromisoformat(notice.detail)))
        if notice.kind is NoticeKind.MISSING:
            text = self.tr(
                "The file of saved matches had been deleted or emptied: {path}. "
                "If you have a backup, restore it from History."
            )
        elif notice.kind is NoticeKind.NEWER_RULES:
            text = self.tr(
                "Some matches or saved rules need a newer version of Mexican Train. "
                "They are kept, and show again when you update the game."
            )
        elif notice.kind is NoticeKind.DAMAGED:
            text = self.tr(
                "The file of saved matches was damaged. Whatever could be read from it is still "
                "here, and the file itself has been kept as {path}"
            )
        elif notice.kind is NoticeKind.NEWER_VERSION:
            text = self.tr(
                "Your matches were saved by a newer version of Mexican Train, and have been left "
                "untouched. You can play, but nothing is saved until you update the game."
            )
        else:
            text = self.tr(
                "Your play is not being saved: {folder} is full, read-only or busy ({detail}). "
                "You can play on, and if that is mended before you quit, nothing is lost."
            )
        return text.format(path=notice.path, folder=notice.path.parent, detail=notice.detail)

    def error(self, error: StoreError) -> str:
        if isinstance(error, MatchInUse):
            return self.tr(
                "The match is open in another Mexican Train window. Leave it there first."
            )
        if isinstance(error, MatchNotFound):
            return self.tr("That match has been deleted.")
        if isinstance(error, MatchIsNewer):
            return self.tr(
                "It was saved by a newer version of Mexican Train. Update the game to open it."
            )
        if isinstance(error, MatchIsSecret):
            return self.tr("A match with guests can be saved as a file once it is over.")
        if isinstance(error, MatchDamaged):
            text = self.tr("That match is damaged and cannot be opened: {reason}")
            return text.format(reason=error)
        return str(error)


notice_text, error_text = StoreWords().notice, StoreWords().error
