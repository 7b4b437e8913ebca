from tests.notebook.conftest import session  # noqa: F401
