"""A course's own points. Judging always goes by a task's usual ones, so that no verdict depends on a weight."""

from collections.abc import Mapping

from hangman_lib.reporting.results import Report


def shares(task: str, usual: Mapping[str, float], points: Mapping[str, float]) -> dict[str, float]:
    """Return each criterion's worth. Those that `points` does not name share the rest of a task's, in proportion."""
    named = {id_: points[f"{task}.{id_}"] for id_ in usual if f"{task}.{id_}" in points}
    if task not in points:
        return {**usual, **named}
    if not points[task]:
        return dict.fromkeys(usual, 0)
    rest, others = points[task] - sum(named.values()), sum(worth for id_, worth in usual.items() if id_ not in named)
    if rest < -1e-9 or (rest > 1e-9 and not others):
        raise ValueError(f"the criteria that are named add up to {sum(named.values()):g}, and not to {points[task]:g}")
    return {id_: named.get(id_, worth * max(0, rest) / (others or 1)) for id_, worth in usual.items()}


def weighed(report: Report, worth: Mapping[str, float], dropped: set[str]) -> Report:
    """Return `report` with these points. A dropped rule stays only if it is why the others could not be judged."""
    results = [result._replace(max_points=worth[result.id]) for result in report.results]
    kept = [result for result in results if result.id not in dropped]
    if all(result.state == "skipped" for result in kept):
        kept = [result for result in results if result.id not in dropped or result.state == "failed"]
    report = report._replace(results=tuple(kept))
    return report._replace(doubt="") if report.passed else report
