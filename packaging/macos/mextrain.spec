import os
import sys

sys.path.insert(0, os.path.dirname(SPECPATH))
from installers import freezing, icons, macos, product

analysis = freezing.analyse()
freezing.add_notices(analysis)

game = freezing.executable(
    analysis,
    product.COMMAND,
    console=False,
    # Files opened from Finder reach the running game as QFileOpenEvent.
    argv_emulation=False,
    codesign_identity=macos.signing_identity(),
    entitlements_file=os.path.join(SPECPATH, "entitlements.plist"),
)
BUNDLE(
    COLLECT(game, analysis.binaries, analysis.datas, name=product.COMMAND, upx=False),
    name=macos.APP.name,
    icon=str(icons.write(macos.ICON)),
    bundle_identifier=product.APP_ID,
    version=product.VERSION,
    info_plist=macos.info_plist(),
)
