#!/bin/bash
# Gradescope runs this once, to build the image. Its own Python is too old, so uv provides one.
set -euo pipefail
# It may be run where the zip was unpacked, or from a copy in the folder above.
cd "$(dirname "$0")"
[ -f settings.json ] || cd source || cd /autograder/source

if ! command -v uv; then
    apt-get update
    apt-get install -y python3-pip libseccomp2
    python3 -m pip install --target .uv uv
    PATH="$PWD/.uv/bin:$PATH"
fi
uv venv --python ">=3.11" .venv
uv pip install --python .venv py-landlock pyseccomp
