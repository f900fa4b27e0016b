"""The colours, sizes and fonts in force. Everything that is drawn asks here."""

from mextrain.gui.look.current import changes, font, px, scale, theme, use, uses_numerals

__all__ = ["changes", "font", "px", "scale", "theme", "use", "uses_numerals"]
