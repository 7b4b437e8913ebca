#!/bin/bash
# Makes FOLDER hold a Windows Python under Wine: prepare.sh FOLDER BIN, where BIN has our python and uv.
# Run it from the project's root.
# C:\python gets the project's dependencies, as a student has them, and C:\venv the project itself.
set -euo pipefail
mkdir -p "$1"
home="$(cd "$1" && pwd)" bin="$2"
export WINEPREFIX="$home/prefix" WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml=" LANG=C.UTF-8
drive="$WINEPREFIX/drive_c"
export WINEPATH='C:\python;C:\python\Library\bin'

windows() { wine "$@" < /dev/null 2>&1 | cat; }  # Python under Wine needs pipes for its streams

if ! command -v wine > /dev/null && [ "$(id -u)" = 0 ]; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends wine wine64 binutils > /dev/null
fi
for program in wine micromamba ld; do
    command -v $program > /dev/null || { echo "The Windows tests need $program on PATH." >&2; exit 1; }
done

if ! cmp -s requirements.txt "$home/requirements.txt"; then
    rm -rf "$WINEPREFIX" "$home/wheels"
    windows wineboot --init
    windows winecfg -v win10

    # Wine 8 has no ProcessPrng, which wheels built with Rust import. An older function does the same.
    printf '%s\n' "LIBRARY bcryptprimitives.dll" EXPORTS "ProcessPrng = advapi32.SystemFunction036" > "$home/prng.def"
    ld -m i386pep --shared -e 0 "$home/prng.def" -o "$drive/windows/system32/bcryptprimitives.dll"

    micromamba create -q -y -r "$home/mamba" -p "$drive/python" --platform win-64 -c conda-forge python=3.11 > /dev/null
    rm -rf "$drive/python/lib"  # packages laid out for Linux, in a folder that Wine would take for Lib

    grep == requirements.txt > "$home/pins.txt"
    "$bin/uv" pip install -q --system-certs --link-mode copy --python-platform windows --python-version 3.11 \
        --compile-bytecode --python "$bin/python" --target "$drive/python/Lib/site-packages" \
        -c "$home/pins.txt" -r pyproject.toml --extra course
    cp -r "$drive"/python/Lib/site-packages/{etc,share} "$drive/python"  # JupyterLab's pages, where pip puts them
    # nbgrader runs alembic.exe, and only pip on Windows makes that.
    "$bin/python" -m pip download -q --no-deps -d "$home/wheels" "$(grep ^alembic== requirements.txt)"
    windows 'C:\python\python.exe' -m venv --system-site-packages 'C:\venv'
    cp requirements.txt "$home/"
fi

"$bin/uv" build -q --system-certs --wheel --out-dir "$home/wheels"
cd "$home/wheels"
windows 'C:\venv\Scripts\python.exe' -m pip --isolated install -q --no-index --no-deps --ignore-installed ./*.whl
