import os
import sys

sys.path.insert(0, os.path.dirname(SPECPATH))
from installers import freezing, linux, product

analysis = freezing.analyse()
analysis.binaries = list(filter(linux.is_bundled, analysis.binaries))
freezing.add_notices(analysis, linux.library_notices(analysis))

COLLECT(
    freezing.executable(analysis, product.COMMAND),
    analysis.binaries,
    analysis.datas,
    name=product.COMMAND,
    upx=False,
)
