"""The palette and style sheet of ordinary widgets.

A widget picks a variant with its `role` property:

    QLabel       title, heading, strong, muted, danger, warning
    QPushButton  primary (the one thing to do next), quiet (no fill), large, compact;
                 on the wood of the rack, rack and move
    QToolButton  narrow
    QFrame       card, popup, panel, scrim, warning
"""

import re
from string import Template

from PySide6.QtGui import QColor, QPalette

from mextrain.gui.theme.themes import Theme
from mextrain.paths import resource


def palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    colours = QPalette(QColor(theme.button), QColor(theme.window))
    for colour, roles in (
        (theme.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (theme.surface, (role.Base, role.ToolTipBase)),
        (theme.window, (role.AlternateBase,)),
        (theme.muted, (role.PlaceholderText,)),
        (theme.accent, (role.Highlight, role.Accent, role.Link, role.LinkVisited)),
        (theme.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            colours.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        colours.setColor(QPalette.ColorGroup.Disabled, each, QColor(theme.disabled))
    return colours


def sheet(theme: Theme, scale: float) -> str:
    """resources/themes/widgets.qss with the theme's colours, and each `u` length scaled."""
    folder = resource("themes")
    text = Template((folder / "widgets.qss").read_text(encoding="utf-8")).substitute(
        theme._asdict(),
        folder=folder.as_posix(),
        ink="light" if theme.is_dark else "dark",
        accent_ink="dark" if theme.is_dark else "light",
        button_border=theme.border if theme.name == "contrast" else theme.button,
        divider=theme.border if theme.name == "contrast" else theme.button,
    )
    return re.sub(r"(?<=[ :])(\d+)u\b", lambda found: f"{round(int(found[1]) * scale)}px", text)
