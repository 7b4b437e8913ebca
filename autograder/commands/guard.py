"""What holds for every command that takes --course: a course that cannot be used gets the same remedy from each."""

import errno
import os
import sys
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

from autograder.course.errors import CourseError
from autograder.course.folder import RECORD, Course
from autograder.course.renaming import renamed_by_hand, require_no_other_renaming
from autograder.course.troubles import not_writable, require_a_whole_gradebook


def guarded(command: Callable[..., None]) -> Callable[..., None]:
    @wraps(command)
    def run(**options: Any) -> None:
        folder = options.get("course_folder")
        if not folder or not (folder / RECORD).exists():
            return command(**options)
        course = Course.open(folder)
        require_a_whole_gradebook(course.gradebook)
        require_no_other_renaming(course, options.get("old_name"), options.get("new_name"))
        try:
            command(**options)
        except CourseError as error:  # a folder that was renamed by hand may be its cause
            hints = [each for each in renamed_by_hand(course).values() if each not in str(error)]
            raise CourseError("\n".join([str(error), *hints])) from None
        except OSError as error:
            is_refusal = error.errno in (errno.EACCES, errno.EPERM, errno.EROFS) and error.filename
            if is_refusal and (path := Path(os.fsdecode(error.filename)).resolve()).is_relative_to(course.root):
                raise not_writable(course.root, path) from None
            raise
        for sentence in renamed_by_hand(course).values():
            print(sentence, file=sys.stderr)
        return None

    return run
