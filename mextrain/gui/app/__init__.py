"""The application, its main window, and the way from page to page."""
