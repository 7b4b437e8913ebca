class CourseError(Exception):
    """A command cannot do its job. The text names the cause and, where there is one, the remedy."""
