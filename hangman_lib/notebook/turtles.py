"""Makes `import turtle` draw in the notebook, in a course that has a task for it."""

import sys
from functools import cache
from importlib.machinery import ModuleSpec
from typing import Any


@cache
def offer_turtle(shell: Any) -> None:
    sys.meta_path.insert(0, _Finder(shell))


class _Finder:
    """Nothing is loaded until `turtle` is asked for, since importing our package must stay instant."""

    def __init__(self, shell: Any) -> None:
        self._shell = shell

    def find_spec(self, name: str, *more: object) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name == "turtle" and _has_a_turtle_task() else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> Any:
        from hangman_lib.running.world.libraries.turtles import Paper

        self._paper = Paper()
        self._shell.events.register("post_run_cell", self._show)
        return self._paper.module

    def exec_module(self, module: object) -> None:
        pass

    def _show(self, result: object = None) -> None:
        """As with a plot, the end of a cell shows what it drew, and the next starts on an empty page."""
        from hangman_lib.language import tr
        from hangman_lib.notebook.output import show
        from hangman_lib.reporting.pictures import image_html

        if self._paper.is_drawn_on:
            show(tr("Your drawing"), image_html(self._paper.canvas.as_svg().encode(), tr("Your drawing")))
            self._paper.turn_the_page()


def _has_a_turtle_task() -> bool:
    from hangman_lib.settings import BadSettings, nearby_settings

    try:
        return any("Turtle" in source for each in nearby_settings().values() for _, source in each.files)
    except BadSettings:
        return False
