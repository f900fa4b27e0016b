#!/usr/bin/env bash
# Installs the last commit in each way that pip users can, outside the checkout, and runs it.
# Needs uv, pipx and a display; uv finds or fetches Python 3.10 and 3.13.
#   packaging/checks/pip.sh [CASE...]        default: every case in the table below
set -euo pipefail
repository=$(cd "$(dirname "$0")/../.." && pwd)

# name               from    Python  compiler  PySide6
cases="
wheel-3.10           wheel   3.10    yes       oldest
wheel-3.13           wheel   3.13    yes       newest
wheel-3.10-no-cc     wheel   3.10    no        newest
wheel-3.13-no-cc     wheel   3.13    no        oldest
sdist-3.10           sdist   3.10    yes       newest
sdist-3.13           sdist   3.13    yes       oldest
sdist-3.10-no-cc     sdist   3.10    no        oldest
sdist-3.13-no-cc     sdist   3.13    no        newest
git-3.10             git     3.10    yes       oldest
git-3.13             git     3.13    yes       newest
git-3.10-no-cc       git     3.10    no        newest
git-3.13-no-cc       git     3.13    no        oldest
pipx                 pipx    3.13    yes       newest
uv-run               uv      3.13    yes       newest
run.py               run.py  3.10    yes       newest
"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_QUIET=1 PIP_NO_COMPILE=0
git clone -q "$repository" checkout
uv build -q --sdist --out-dir . checkout
sdist=$(echo "$scratch"/mextrain-*.tar.gz)

try() {
    local from=$1 python compiler=$3 qt=$4 work=$scratch/work
    python=$(uv python find --system "$2" 2>/dev/null || uv run -q --no-project -p "$2" which python)
    local build=(env) command=("$work/venv/bin/mextrain") pip=("$work/venv/bin/python" -m pip)
    [[ $compiler == yes ]] || build+=(CC=/no/compiler LDSHARED=/no/compiler)
    rm -rf "$work"
    git clone -q checkout "$work/clone"

    case $from in
    pipx)
        PIPX_HOME=$work/pipx PIPX_BIN_DIR=$work/bin PIPX_MAN_DIR=$work/man \
            pipx install --quiet --python "$python" "$work/clone"
        command=("$work/bin/mextrain")
        ;;
    uv) command=(uv run -q --project "$work/clone" --python "$python" mextrain) ;;
    run.py) command=("$python" "$work/clone/run.py") ;;
    *)
        uv venv -q --seed --python "$python" "$work/venv"
        # Qt comes from uv's cache, which spares unpacking it a dozen times.
        local resolution=highest
        [[ $qt == newest ]] || resolution=lowest-direct
        uv pip install -q --python "$work/venv" --resolution $resolution \
            --requirements checkout/pyproject.toml
        local source=$sdist
        if [[ $from == git ]]; then
            source=git+file://$work/clone
        elif [[ $from == wheel ]]; then
            "${build[@]}" uv build -q --wheel --python "$python" --out-dir "$work" "$sdist"
            source=$(echo "$work"/mextrain-*.whl)
        fi
        # Without pip's cache, where a wheel built with a compiler may lie.
        "${build[@]}" "${pip[@]}" install --no-cache-dir "$source"
        rm -rf "$work/clone"
        "$work/venv/bin/python" -c 'import PySide6; print("PySide6", PySide6.__version__)'
        ;;
    esac
    python3 checkout/packaging/checks/commands.py --kernel "$compiler" -- "${command[@]}"
}

passed=0
while read -r -u 3 name from python compiler qt; do
    [[ $name && ($# == 0 || " $* " == *" $name "*) ]] || continue
    echo "== $name"
    try "$from" "$python" "$compiler" "$qt"
    passed=$((passed + 1))
done 3<<<"$cases"
((passed && passed >= $#)) || { echo "Not every one of these is a case: $*" >&2 && exit 2; }
echo "All $passed installations work."
