"""The inner loops of the computer players.

Each module is plain Python, with its C types in the .pxd file beside it. The build joins them
into one extension, `_compiled`. Both forms give the same answers; only the speed differs.
The build needs a certain style, which docs/computers.md sets out under "Writing for the kernel".
"""
