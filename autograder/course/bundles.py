"""Builds zips that carry this project's own packages."""

import io
import zipfile
from collections.abc import Mapping
from pathlib import Path
from types import ModuleType


def package_files(package: ModuleType) -> dict[str, bytes]:
    """Return an installed package's files by their paths, starting with its name."""
    folder = Path(package.__path__[0])
    paths = [path for path in sorted(folder.rglob("*")) if path.is_file() and "__pycache__" not in path.parts]
    return {path.relative_to(folder.parent).as_posix(): path.read_bytes() for path in paths}


def zipped(files: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            member = zipfile.ZipInfo(name)
            member.external_attr = (0o100755 if content.startswith(b"#!") else 0o100644) << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
