"""The settings that we give JupyterLab and Voilà. binder/labconfig/ has a copy of JupyterLab's."""

import json

# Advice names lines by number.
LAB_SETTINGS = {"@jupyterlab/notebook-extension:tracker": {"codeCellConfig": {"lineNumbers": True}}}
# A page that is closed ends its own kernel. This is for one that cannot, as on a phone that has lost its network.
VOILA_SETTINGS = {"MappingKernelManager": {"cull_idle_timeout": 600, "cull_interval": 60}}


def lab_files() -> dict[str, bytes]:
    """JupyterLab reads no settings from the folder that it starts in, so the command in START.html names these."""
    return {".lab/overrides.json": _as_file(LAB_SETTINGS)}


def voila_files() -> dict[str, bytes]:
    """Voilà reads these from the folder that it starts in."""
    return {"voila.json": _as_file(VOILA_SETTINGS)}


def _as_file(settings: object) -> bytes:
    return (json.dumps(settings, indent=2) + "\n").encode()
