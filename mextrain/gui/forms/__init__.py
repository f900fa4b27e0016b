"""Compiled from ui/ by tools/build_forms.py. Edit the forms there, not these modules."""
