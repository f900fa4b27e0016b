import os
import sys

sys.path.insert(0, os.path.dirname(SPECPATH))
from installers import freezing, icons, product, windows

analysis = freezing.analyse()
PART_OF_WINDOWS_10 = ("api-ms-win-", "bcryptprimitives", "icu", "ucrtbase")
analysis.binaries = [
    entry for entry in analysis.binaries if not entry[0].lower().startswith(PART_OF_WINDOWS_10)
]
freezing.add_notices(analysis)
icon = str(icons.write(windows.ICON))
icons.write_banner(windows.BANNER)


def program(name, description, console):
    version = windows.version_information(name, description)
    return freezing.executable(analysis, name, console=console, icon=icon, version=version)


COLLECT(
    program(product.NAME, product.NAME, console=False),
    program(product.COMMAND, f"{product.NAME} command line", console=True),
    analysis.binaries,
    analysis.datas,
    name=product.COMMAND,
    upx=False,
)
