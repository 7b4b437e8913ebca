"""Makes up for what Landlock lacks in older kernels."""

# The first versions of Landlock that have these. Version 1, before Linux 5.19, also refuses any move between folders.
TRUNCATION, SIGNAL_SCOPE = 3, 6  # Linux 6.2 and 6.12


def landlock_version() -> int:
    from py_landlock import Landlock

    return Landlock().abi_version
