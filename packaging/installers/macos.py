"""The .app's Info.plist, and the .dmg, signed and notarised when credentials are given."""

import json
import os
import platform
import subprocess
import tempfile
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from installers import product

APP = product.FROZEN / f"{product.NAME}.app"
ICON = product.BUILD / "mextrain.icns"
OLDEST_MACOS = "13.0"
SIZE_LIMIT = 70
RETRY_AFTER_SECONDS = (5, 15, 45)

_MATCH_TYPE = "org.mextrain.match"
_NOTARY_OPTIONS = {
    "APPLE_ID": "--apple-id",
    "APPLE_TEAM_ID": "--team-id",
    "APPLE_APP_PASSWORD": "--password",
}


def info_plist() -> dict[str, Any]:
    description = f"{product.NAME} match"
    return {
        "CFBundleDisplayName": product.NAME,
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeIconFile": ICON.name,
                "CFBundleTypeName": description,
                "CFBundleTypeRole": "Editor",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [_MATCH_TYPE],
            }
        ],
        "CFBundleIdentifier": product.APP_ID,
        "CFBundleLocalizations": list(product.LANGUAGES),
        "CFBundleName": product.NAME,
        "CFBundleShortVersionString": product.VERSION,
        "CFBundleVersion": product.VERSION,
        "LSApplicationCategoryType": "public.app-category.board-games",
        "LSMinimumSystemVersion": OLDEST_MACOS,
        "NSBonjourServices": ["_mextrain._tcp"],
        "NSHighResolutionCapable": True,
        "NSLocalNetworkUsageDescription": (
            "To host a table for phones, and to reach tables and leaderboards nearby."
        ),
        "NSPrincipalClass": "NSApplication",
        "UTExportedTypeDeclarations": [
            {
                "UTTypeConformsTo": ["public.json"],
                "UTTypeDescription": description,
                "UTTypeIconFile": ICON.name,
                "UTTypeIdentifier": _MATCH_TYPE,
                "UTTypeTagSpecification": {
                    "public.filename-extension": ["mextrain"],
                    "public.mime-type": [product.MIME_TYPE],
                },
            }
        ],
    }


def signing_identity() -> str | None:
    """Without one, PyInstaller signs the app ad hoc."""
    return os.environ.get("MACOS_SIGNING_IDENTITY") or None


def notary_options(environment: Mapping[str, str]) -> list[str]:
    """notarytool's credentials: empty if none are given, an error if only some are."""
    if not any(environment.get(name) for name in _NOTARY_OPTIONS):
        return []
    needed = [*_NOTARY_OPTIONS, "MACOS_SIGNING_IDENTITY"]
    if missing := [name for name in needed if not environment.get(name)]:
        raise product.BuildError(f"notarising also needs {', '.join(missing)}")
    return [
        word for name, option in _NOTARY_OPTIONS.items() for word in (option, environment[name])
    ]


def pack() -> dict[Path, int]:
    processor = "apple-silicon" if platform.machine() == "arm64" else "intel"
    target = product.DIST / f"{product.COMMAND}-{product.VERSION}-macos-{processor}.dmg"
    credentials = notary_options(os.environ)
    _run("codesign", "--verify", "--deep", "--strict", APP)
    with tempfile.TemporaryDirectory() as volume:
        _run("ditto", APP, Path(volume, APP.name))
        Path(volume, "Applications").symlink_to("/Applications")
        image = ["-volname", product.NAME, "-fs", "HFS+", "-format", "ULFO"]
        _create_image("-ov", *image, "-srcfolder", volume, target)
    if identity := signing_identity():
        _run("codesign", "--sign", identity, "--timestamp", target)
    if credentials:
        _notarise(target, credentials)
    return {target: SIZE_LIMIT}


def _create_image(*options: str | Path) -> None:
    """hdiutil fails with "Resource busy" while the system is scanning the new volume."""
    for seconds in RETRY_AFTER_SECONDS:
        if subprocess.call(["hdiutil", "create", *options]) == 0:
            return
        time.sleep(seconds)
    _run("hdiutil", "create", *options)


def _notarise(image: Path, credentials: list[str]) -> None:
    submit = ["xcrun", "notarytool", "submit", str(image), "--wait", "--output-format", "json"]
    # notarytool can exit with 0 when Apple has refused the image.
    verdict = json.loads(subprocess.check_output([*submit, *credentials]))
    if verdict["status"] != "Accepted":
        raise product.BuildError(
            f"Apple's verdict is {verdict['status']}: see `xcrun notarytool log {verdict['id']}`"
        )
    _run("xcrun", "stapler", "staple", image)


def _run(*command: str | Path) -> None:
    subprocess.run(command, check=True)
