"""What the PyInstaller specs and build.py share, and the packing for each system."""
