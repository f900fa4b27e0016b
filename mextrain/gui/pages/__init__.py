"""What fills the main window: one package a page."""
