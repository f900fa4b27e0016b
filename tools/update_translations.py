"""Bring the catalogues up to date with the code: python tools/update_translations.py [FILE.json]

Prints what is still untranslated as JSON. Fill that in, and give it back as FILE.json.
docs/translating.md has the details.
"""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Iterable
from pathlib import Path

if not __package__:
    sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from mextrain.words.phrases import SourceText, Translations, path_of, read
from tools import catalogues, qt_programs

# By "source" or "comment|source", and then by language: a text, or its plural forms.
Given = dict[str, dict[str, str | list[str]]]


def key_of(message: SourceText) -> str:
    return f"{message.comment}|{message.source}" if message.comment else message.source


def merged(
    language: str, messages: Iterable[SourceText], old: Translations, given: Given
) -> Translations:
    """`given` comes first, and then `old`."""
    catalogue: Translations = {}
    for message in catalogues.wanted_in(language, messages):
        offered = given.get(key_of(message), {}).get(language, [])
        texts = [offered] if isinstance(offered, str) else offered
        if any(texts):
            if fault := catalogues.fault(message, texts, language):
                raise SystemExit(f"{language}: {message.source!r} {fault}")
        elif message in old:
            texts = old[message]
        elif language == "en":
            texts = catalogues.english_plural(message.source)
        else:
            texts = []
        catalogue[message] = texts
    return catalogue


def update(given: Given) -> Given:
    """Rewrite and compile every catalogue, and return blanks for what they lack."""
    messages = catalogues.extract()
    for key in sorted(given.keys() - set(map(key_of, messages))):
        print(f"not in the code: {key!r}", file=sys.stderr)
    paths = {language: path_of(language) for language in catalogues.LANGUAGES}
    fresh = {
        language: merged(language, messages, read(path).texts if path.exists() else {}, given)
        for language, path in paths.items()
    }
    missing: Given = {}
    for language, catalogue in fresh.items():
        catalogues.write(paths[language], language, catalogue, messages)
        for message, texts in catalogue.items():
            if not texts:
                blanks = [""] * catalogues.form_count(message, language)
                missing.setdefault(key_of(message), {})[language] = (
                    blanks if message.is_plural else ""
                )
    qt_programs.run("lrelease", *paths.values())
    return missing


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, help="translations to add or replace")
    file = parser.parse_args().file
    try:
        given = json.loads(file.read_bytes()) if file else {}
    except (OSError, ValueError) as error:
        parser.error(f"cannot read {file}: {error}")
    if not isinstance(given, dict) or not all(isinstance(each, dict) for each in given.values()):
        parser.error(f'{file} must look like {{"Draw": {{"es": "Robar", "de": "Ziehen"}}}}')
    missing = update(given)
    lines = [json.dumps({key: blanks}, ensure_ascii=False)[1:-1] for key, blanks in missing.items()]
    sys.stdout.buffer.write(("{\n" + ",\n".join(lines) + "\n}\n" if lines else "").encode())
    print(f"{len(missing)} left to translate", file=sys.stderr)
    return 1 if missing else 0


if __name__ == "__main__":
    raise SystemExit(main())
