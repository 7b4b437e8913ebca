#!/bin/bash
# Gradescope runs this once, to build the image. uv provides the instructor's version of Python, whatever the image has.
set -euo pipefail
# It may be run where the zip was unpacked, or from a copy in the folder above.
cd "$(dirname "$0")"
[ -f settings.json ] || cd source || cd /autograder/source

# Takes the packages' names for apt, for dnf and yum, and for apk.
install() {
    if command -v apt-get; then apt-get update && apt-get install -y $1
    elif command -v dnf; then dnf install -y $2
    elif command -v yum; then yum install -y $2
    elif command -v apk; then apk add $3
    else return 1; fi
}

ldconfig -p | grep libseccomp || install libseccomp2 libseccomp libseccomp || echo "Without libseccomp, protection is basic."
if ! command -v uv; then
    python3 -m pip --version || install python3-pip python3-pip py3-pip \
        || { echo "This image has no pip, and no apt, dnf, yum or apk. Choose Ubuntu as the base image." >&2; exit 1; }
    python3 -m pip install --target .uv uv
    PATH="$PWD/.uv/bin:$PATH"
fi
uv venv --python "$(cat .python-version)" .venv
uv pip install --python .venv --compile-bytecode -r requirements.txt
# matplotlib lists its fonts when it is first used, which would take seconds of every grading.
if grep -q ^matplotlib requirements.txt; then .venv/bin/python -c "import matplotlib.font_manager"; fi
