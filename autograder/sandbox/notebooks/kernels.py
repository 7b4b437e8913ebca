"""What can be told of the Jupyter kernels that are installed, without starting one."""

import subprocess
import sys
from contextlib import suppress
from pathlib import Path

OUR_OWN = "python3"  # the name that ipykernel gives the Python that it is installed in
VERSION = "import sys; print(*sys.version_info[:2], sep='.')"


def is_installed(kernel: str) -> bool:
    from jupyter_client.kernelspec import find_kernel_specs

    return kernel in find_kernel_specs()


def runs_python(kernel: str) -> bool:
    from jupyter_client.kernelspec import get_kernel_spec

    return bool(get_kernel_spec(kernel).language.lower().startswith("python"))


def folders_of(kernel: str) -> list[Path]:
    """Return the folder of kernels that has this one's description, and then where its program is installed."""
    from jupyter_client.kernelspec import get_kernel_spec

    spec = get_kernel_spec(kernel)
    program = Path(spec.argv[0])
    programs = (program, program.resolve()) if program.is_absolute() else ()
    return [Path(spec.resource_dir).parent, *(each.parents[1] for each in programs if len(each.parents) > 2)]


def other_python(kernel: str) -> str:
    """Return the version of a Python kernel, such as 3.12, if it is known not to be this one's."""
    from jupyter_client.kernelspec import get_kernel_spec

    command = get_kernel_spec(kernel).argv
    if command[0] in ("python", "python3", sys.executable) or "-m" not in command:  # Jupyter reads those as this Python
        return ""
    with suppress(OSError, subprocess.SubprocessError):
        asking = [*command[: command.index("-m")], "-c", VERSION]
        version = subprocess.run(asking, capture_output=True, text=True, check=True, timeout=60).stdout.strip()
        return "" if version == "{}.{}".format(*sys.version_info) else version
    return ""
