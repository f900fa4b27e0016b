#!/usr/bin/env bash
# Builds the Windows setup on Debian, and tries it in Wine. Needs micromamba and uv.
#   packaging/windows/wine.sh [build] [check] [test]        default: all three
set -euo pipefail
cd "$(dirname "$0")/../.."

(($#)) || set -- build check test
if [[ ! ${IN_XVFB:-} ]]; then
    packaging/linux/apt_install.sh wine
    IN_XVFB=1 exec xvfb-run -a -s '-screen 0 1280x800x24' packaging/windows/wine.sh "$@"
fi

cache=${MEXTRAIN_BUILD_CACHE:-$HOME/.cache/mextrain-build}/wine
python=$cache/python
packages=$python/Lib/site-packages
# Python 3.12 aborts in Wine 8.
python_version=3.11
export WINEPREFIX=$cache/prefix WINEDEBUG=-all
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
trap 'wineserver --kill || true' EXIT

# Python in Wine needs pipes for streams, and WINEPATH to find OpenSSL, SQLite and libffi.
windows_python() {
    : | WINEPATH="Z:$python/Library/bin" wine "$python/python.exe" "$@" 2>&1 | cat
}

conda_packages() {
    local folder=$1
    shift
    rm -rf "$folder"
    MAMBA_ROOT_PREFIX=$cache/mamba micromamba create --quiet --yes --prefix "$folder" \
        --platform win-64 --channel conda-forge "$@"
}

prepare_python() {
    conda_packages "$python" "python=$python_version"
    rm -rf "${python:?}/lib"
    # As in python.org's build, LICENSE.txt covers the libraries that Python brings.
    cp "$python/LICENSE_PYTHON.txt" "$python/LICENSE.txt"
    for name in libexpat libffi libsqlite libzlib openssl; do
        printf '\n\n---- %s ----\n\n' $name
        find "$cache/mamba/pkgs" -type f -path "*/$name-[0-9]*/info/licenses/*" -exec cat {} +
    done >>"$python/LICENSE.txt"
}

# Wine 8 lacks two libraries of Windows 10. Their stand-ins go into Wine, never into the setup.
prepare_wine() {
    wine wineboot --init
    wine winecfg -v win10
    local icu=$cache/icu system=$WINEPREFIX/drive_c/windows/system32
    conda_packages "$icu" icu=78
    cp "$icu"/Library/bin/icu{uc,dt}78.dll "$system"
    {
        printf 'LIBRARY icuuc.dll\nEXPORTS\n'
        objdump -p "$system/icuuc78.dll" | grep -oE '\b(ucnv|UCNV)_\w+_78$' | sort -u |
            sed -E 's/(.*)_78/\1 = icuuc78.\1_78/'
    } >"$icu/icuuc.def"
    x86_64-w64-mingw32-as -o "$icu/empty.o" /dev/null
    x86_64-w64-mingw32-ld --shared -e 0 -o "$system/icuuc.dll" "$icu/empty.o" "$icu/icuuc.def"
    x86_64-w64-mingw32-gcc -shared -s -o "$system/bcryptprimitives.dll" \
        packaging/windows/wine_bcryptprimitives.c
}

install_game() {
    uv pip install --quiet --python python3 --python-platform x86_64-pc-windows-msvc \
        --python-version $python_version --only-binary :all: --link-mode copy --target "$packages" \
        --requirements packaging/requirements.txt --requirements pyproject.toml \
        hypothesis pytest pytest-qt pytest-xdist httpx
    rm -rf build/wine "$packages"/mextrain "$packages"/mextrain-*
    uv build --quiet --wheel --out-dir build/wine
    python3 -m zipfile --extract build/wine/mextrain-*.whl "$packages"

    # The wheel's kernel is for Linux. MinGW compiles the same source for Windows.
    local kernel=$packages/mextrain/bots/kernel tools=(uvx --quiet --with hatchling --from cython)
    rm -f "$kernel"/*.so
    PYTHONPATH=packaging "${tools[@]}" python -c 'from build_hook import Path, write_sources
write_sources(Path.cwd(), Path("build/wine"))'
    "${tools[@]}" cython build/wine/_compiled.py
    x86_64-w64-mingw32-gcc -shared -s -O3 -ffp-contract=off -fwrapv -static-libgcc -DMS_WIN64 \
        -I "$python/include" build/wine/_compiled.c "$python/python${python_version/./}.dll" \
        -o "$kernel/_compiled.pyd"
}

if [[ ! -f $cache/ready ]]; then
    mkdir -p "$cache"
    prepare_python
    prepare_wine
    touch "$cache/ready"
fi

for step in "$@"; do
    echo "== $step"
    case $step in
    build)
        install_game
        rm -rf build/frozen # Wine cannot delete the links in a Linux bundle.
        (cd packaging && windows_python build.py --bundle-only --installed)
        (cd packaging && python3 -m installers.windows)
        ;;
    check)
        # What a check that failed may have left in this prefix.
        rm -rf "$WINEPREFIX"/drive_c/users/*/AppData/Local/{mextrain,Programs}
        wine reg delete 'HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\mextrain' /f \
            &>/dev/null || true
        windows_python packaging/checks/windows.py
        ;;
    test)
        # A checkout in which the installed game, with its compiled kernel, replaces the source.
        rm -rf build/wine/tests && mkdir -p build/wine/tests
        git ls-files -z ':!mextrain' | xargs -0 cp --parents -t build/wine/tests
        cp -r "$packages/mextrain" build/wine/tests
        read -ra tests <<<"${TESTS:-tests/engine tests/store tests/daily tests/bots}"
        # Wine hides QT_* variables, and hands over WINEQT_* in their place.
        (
            export WINEQT_QPA_PLATFORM=offscreen WINEQT_QPA_FONTDIR=Z:/usr/share/fonts/truetype/dejavu
            cd build/wine/tests && windows_python -m pytest -q "${tests[@]}"
        )
        ;;
    *) echo "usage: $0 [build] [check] [test]" >&2 && exit 2 ;;
    esac
done
