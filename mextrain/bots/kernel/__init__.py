"""The inner loops of the computer players.

Each module is plain Python, with its C types in the .pxd file beside it. The build joins them
into one extension, `_compiled`. Both forms give the same answers; only the speed differs.
"""
