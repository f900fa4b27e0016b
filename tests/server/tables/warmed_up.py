"""Importing this builds what a server builds at its first start, so that a fork need not."""

import mextrain.cli.serve
import mextrain.store.hosted  # noqa: F401
from mextrain.host import wire
from mextrain.server import page
from mextrain.server.tables.served import adapter

page.router("/t/{id}", "main.js")
page.router("/tables", "club.js")
for kind in filter(lambda each: hasattr(each, "__total__"), vars(wire).values()):
    adapter(kind)
