"""Scripts that make the committed forms, translations, icons and sounds."""
