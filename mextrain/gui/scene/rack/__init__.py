"""The rack: a person's own order for their hand, and its place in the scene."""
