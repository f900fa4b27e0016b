#!/usr/bin/env bash
# Installs the Debian or Ubuntu packages of the named groups, where they are missing.
set -euo pipefail

qt=(
    fonts-dejavu-core libbrotli1 libdbus-1-3 libegl1 libfontconfig1 libgl1 libglib2.0-0
    libgssapi-krb5-2 libpulse0 libva-drm2 libva2 libwayland-client0 libwayland-cursor0
    libx11-xcb1 libxcb-cursor0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-randr0
    libxcb-render-util0 libxcb-shape0 libxcb-shm0 libxcb-sync1 libxcb-xfixes0 libxcb-xkb1
    libxkbcommon-x11-0 libxrandr2
)
# dpkg can name a dependency only if it is installed, and Qt prints through CUPS.
builder=(binutils ca-certificates dpkg-dev gcc libc6-dev libcups2 python3-dev python3-venv xz-utils)
tester=(
    appstream desktop-file-utils fonts-noto-core iproute2 poppler-utils pulseaudio pulseaudio-utils
    shared-mime-info shellcheck xauth xvfb
)

# The guests' page is tested in three browsers and behind a proxy, and checked with Node.
page=(caddy webkit2gtk-driver)
command -v firefox-esr firefox >/dev/null || page+=(firefox-esr)
# Ubuntu has no package of Chromium's headless shell.
if grep -qsx ID=debian /etc/os-release; then
    page+=(chromium-headless-shell)
elif ! command -v chromium google-chrome chromium-browser >/dev/null; then
    page+=(chromium)
fi
command -v npm >/dev/null || page+=(nodejs npm)

wanted=()
for group in "$@"; do
    case $group in
    build) wanted+=("${qt[@]}" "${builder[@]}") ;;
    test) wanted+=("${qt[@]}" "${tester[@]}") ;;
    page) wanted+=("${page[@]}") ;;
    reader) wanted+=(at-spi2-core dbus gsettings-desktop-schemas orca procps xdotool) ;;
    chroot) wanted+=(debootstrap) ;;
    wine) wanted+=(binutils fonts-dejavu-core gcc-mingw-w64-x86-64 nsis wine wine64 xauth xvfb) ;;
    *) echo "usage: $0 {build|test|page|reader|chroot|wine}..." >&2 && exit 2 ;;
    esac
done

if ! command -v apt-get >/dev/null; then
    echo "There is no apt-get here. Going on as if these were installed: ${wanted[*]}" >&2
    exit 0
fi

# Newer releases rename some libraries with a t64 suffix.
installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' | sed -n 's/t64$//; s/^installed //p')
missing=()
for package in "${wanted[@]}"; do
    grep -qxF "$package" <<<"$installed" || missing+=("$package")
done
((${#missing[@]})) || exit 0

apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
((EUID == 0)) || apt=(sudo "${apt[@]}")
"${apt[@]}" update || echo "Some package lists could not be updated. Trying with the rest." >&2
"${apt[@]}" install --yes --no-install-recommends "${missing[@]}"
