import os
import plistlib
import sys

import pytest
from installers import icons, macos, product
from PIL import Image

import mextrain
from mextrain.server.discovery import SERVICE

CREDENTIALS = {
    "MACOS_SIGNING_IDENTITY": "Developer ID Application: Example",
    "APPLE_ID": "builder@example.org",
    "APPLE_TEAM_ID": "TEAM",
    "APPLE_APP_PASSWORD": "password",
}


@pytest.fixture
def apple_tools(tmp_path, monkeypatch):
    """Stand-ins for Apple's tools, which note how they are called. Returns those notes."""
    if sys.platform == "win32":
        pytest.skip("the stand-ins are shell scripts")
    log = tmp_path / "log"
    for name in ("codesign", "ditto", "hdiutil", "xcrun"):
        tool = tmp_path / name
        tool.write_text(f'#!/bin/sh\necho "{name} $1" >> "{log}"\necho "$VERDICT"\n')
        tool.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    for name in CREDENTIALS:
        monkeypatch.delenv(name, raising=False)
    return lambda: log.read_text().splitlines()


def give_credentials(monkeypatch, status):
    for name, value in {**CREDENTIALS, "VERDICT": f'{{"status": "{status}", "id": "7"}}'}.items():
        monkeypatch.setenv(name, value)


def test_the_plist_claims_match_files():
    plist = plistlib.loads(plistlib.dumps(macos.info_plist()))
    (document,) = plist["CFBundleDocumentTypes"]
    (declared,) = plist["UTExportedTypeDeclarations"]
    assert document["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == ["mextrain"]
    assert plist["CFBundleShortVersionString"] == mextrain.__version__
    assert plist["LSMinimumSystemVersion"] == "13.0"


def test_the_plist_names_the_service_that_tables_are_found_by():
    assert [f"{each}.local." for each in macos.info_plist()["NSBonjourServices"]] == [SERVICE]


def test_the_entitlements_are_a_plist():
    file = product.PACKAGING / "macos" / "entitlements.plist"
    assert set(plistlib.loads(file.read_bytes()).values()) == {True}


def test_the_icon_reaches_retina_size(tmp_path):
    with Image.open(icons.write(tmp_path / "game.icns")) as icon:
        assert icon.format == "ICNS"
        assert {(16, 16, 2), (128, 128, 1), (512, 512, 2)} <= set(icon.info["sizes"])
        assert icon.convert("RGBA").getbbox()


def test_half_of_the_credentials_is_an_error():
    with pytest.raises(product.BuildError, match="needs APPLE_TEAM_ID, APPLE_APP_PASSWORD"):
        macos.notary_options({"APPLE_ID": "builder@example.org", "APPLE_TEAM_ID": ""})


def test_without_credentials_the_image_is_only_made(apple_tools):
    macos.pack()
    assert apple_tools()[-1] == "hdiutil create"


def test_a_busy_volume_is_tried_again(apple_tools, tmp_path, monkeypatch):
    monkeypatch.setattr(macos, "RETRY_AFTER_SECONDS", (0, 0, 0))
    with (tmp_path / "hdiutil").open("a") as tool:
        tool.write(f'test "$(grep -c hdiutil "{tmp_path / "log"}")" -ge 3\n')
    macos.pack()
    assert apple_tools().count("hdiutil create") == 3


def test_with_credentials_it_is_signed_notarised_and_stapled(apple_tools, monkeypatch):
    give_credentials(monkeypatch, "Accepted")
    macos.pack()
    steps = ["hdiutil create", "codesign --sign", "xcrun notarytool", "xcrun stapler"]
    assert apple_tools()[-4:] == steps


def test_a_refusal_by_apple_fails_the_build(apple_tools, monkeypatch):
    give_credentials(monkeypatch, "Invalid")
    with pytest.raises(product.BuildError, match="Invalid"):
        macos.pack()
