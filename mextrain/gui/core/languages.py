"""Puts a language in force: the game's own words, Qt's, and the way dates and numbers look."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from mextrain.paths import resource
from mextrain.words import languages
from mextrain.words.languages import NAMES, best_for
from mextrain.words.phrases import CONTEXT


class _GameTranslator(QTranslator):
    """Looks in the one context, and takes a negative count, which Qt would print as "%n"."""

    def translate(
        self, context: str, source: str, comment: str | None = None, count: int = -1, /
    ) -> str | None:
        if count >= 0 or "%n" not in source:
            return super().translate(CONTEXT, source, comment, count) or None
        text = super().translate(CONTEXT, source, comment, -count) or source
        return text.replace("%n", str(count))

    def phrase(self, source: str, comment: str, count: int | None) -> str:
        """What `Phrases.tr` gives. It takes no lock, so any thread may ask."""
        text = self.translate(CONTEXT, source, comment, -1 if count is None else count) or source
        return text if count is None else text.replace("%n", str(count))


_translators: list[QTranslator] = []


def current() -> str:
    """The code of the language in force, never "system"."""
    return languages.usual


def use(language: str) -> None:
    """Switch to a code of `NAMES`, or with "system" to the best one for this computer."""
    system = QLocale.system()
    code = language if language in NAMES else best_for(system.uiLanguages())
    # The system's region is kept where it fits, so that British dates stay British.
    QLocale.setDefault(system if system.name().startswith(f"{code}_") else QLocale(code))
    if code == languages.usual and _translators:
        return
    languages.usual = code
    game = _GameTranslator()
    while _translators:
        QCoreApplication.removeTranslator(_translators.pop())
    for translator, name, folder in (  # the last is asked first, so Qt keeps its own words
        (game, "mextrain", str(resource("translations"))),
        (QTranslator(), "qtbase", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)),
    ):
        if translator.load(f"{name}_{code}", folder):
            QCoreApplication.installTranslator(translator)
            _translators.append(translator)
    languages.translate_usual = game.phrase
