import pytest

from mextrain.gui.core.settings import Settings


def read(folder, text, encoding="utf-8"):
    (folder / "settings.ini").write_text(text, encoding)
    return Settings(folder)


@pytest.mark.parametrize(
    ("line", "name", "value"),
    [
        ("muted=True", "muted", True),
        ("Muted = yes ; at night", "muted", True),
        ("show-rating=0", "show_rating", False),
        ("theme=Dark", "theme", "dark"),
        ("language='de'", "language", "de"),
        ("size=150%", "size", 150),
        ("volume=40 # quiet", "volume", 40),
        ("player_name=Zoë", "player_name", "Zoë"),
        ("player_name=007", "player_name", "007"),
        ("player_name=Jo, Jr", "player_name", "Jo, Jr"),
        ("public_address=https://jo.example.org", "public_address", "https://jo.example.org"),
    ],
)
def test_a_setting_is_read_as_people_type_it(qapp, tmp_path, line, name, value):
    assert getattr(read(tmp_path, f"[General]\n{line}\n"), name) == value


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        *(f"[General]\nloopback_only={word}\n" for word in ("True", "1", "on", "ture", "")),
        "Loopback-Only: true",
        "loopback_only",
        "[General]\nloopback_only=false\n[together]\nloopback_only=true\n",
    ],
)
def test_loopback_only_is_on_unless_plainly_off_and_can_be_unticked(qapp, tmp_path, text, encoding):
    settings = read(tmp_path, text, encoding)
    assert settings.loopback_only
    settings.sync()
    assert Settings(tmp_path).loopback_only
    settings.loopback_only = False
    settings.sync()
    assert not Settings(tmp_path).loopback_only


@pytest.mark.parametrize("line", ["", "loopback_only=False", "loopback_only=0", ";loopback_only=1"])
def test_loopback_only_is_off(qapp, tmp_path, line):
    assert not read(tmp_path, f"[General]\n{line}\n").loopback_only
