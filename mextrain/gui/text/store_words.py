"""The store's notices and refusals, in a player's words."""

from datetime import datetime

from mextrain import store
from mextrain.gui.text.score_words import moment_text
from mextrain.words.phrases import tr


def notice_text(notice: store.Notice) -> str:
    if notice.kind is store.NoticeKind.RESTORED:
        text = tr("Your matches were restored from the game's own copy of {when}.")
        return text.format(when=moment_text(datetime.fromisoformat(notice.detail)))
    if notice.kind is store.NoticeKind.MISSING:
        text = tr(
            "The file of saved matches had been deleted or emptied: {path}. "
            "If you have a backup, restore it from History."
        )
    elif notice.kind is store.NoticeKind.NEWER_RULES:
        text = tr(
            "Some matches or saved rules need a newer version of Mexican Train. "
            "They are kept, and show again when you update the game."
        )
    elif notice.kind is store.NoticeKind.DAMAGED:
        text = tr(
            "The file of saved matches was damaged. Whatever could be read from it is still "
            "here, and the file itself has been kept as {path}"
        )
    elif notice.kind is store.NoticeKind.NEWER_VERSION:
        text = tr(
            "Your matches were saved by a newer version of Mexican Train, and have been left "
            "untouched. You can play, but nothing is saved until you update the game."
        )
    else:
        text = tr(
            "Your play is not being saved: {folder} is full, read-only or busy ({detail}). "
            "You can play on, and if that is mended before you quit, nothing is lost."
        )
    return text.format(path=notice.path, folder=notice.path.parent, detail=notice.detail)


def error_text(error: store.StoreError) -> str:
    if isinstance(error, store.MatchInUse):
        return tr("The match is open in another Mexican Train window. Leave it there first.")
    if isinstance(error, store.MatchNotFound):
        return tr("That match has been deleted.")
    if isinstance(error, store.MatchIsNewer):
        return tr("It was saved by a newer version. Update the game.")
    if isinstance(error, store.MatchIsSecret):
        return tr("A match with guests can be saved as a file once it is over.")
    if isinstance(error, store.MatchDamaged):
        text = tr("That match is damaged and cannot be opened: {reason}")
        return text.format(reason=error)
    return str(error)
