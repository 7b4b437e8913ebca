"""Makes zips shaped like each LMS's download."""

import zipfile


def write_download(system, files_by_student, path):
    """Write `system`'s zip. Students are numbered from 1 in the order given, and named "Student 001" and so on."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, files in enumerate(files_by_student.values(), 1):
            for name, content in LAYOUTS[system](number, files):
                archive.writestr(name, content)
        if system == "brightspace":
            archive.writestr("index.html", "<html><body>Submissions</body></html>")


def _canvas(number, files):
    for file_id, (name, content) in enumerate(files.items(), 9_000_000 + 100 * number):
        yield f"student{number:03}_{48000 + number}_{file_id}_{name.replace('/', '_')}", content


def _moodle(number, files):
    for name, content in files.items():
        yield f"Student {number:03}_{70000 + number}_assignsubmission_file/{name}", content


def _blackboard(number, files):
    prefix = f"Hangman_student{number:03}_attempt_2026-10-05-14-03-22"
    receipt = (
        f"Name: Student {number:03} (student{number:03})\nAssignment: Hangman\n"
        "Date Submitted: Monday, October 5, 2026 2:03:22 PM EDT\nCurrent Grade: Needs Grading\n\n"
        "Submission Field:\nThere is no student submission text data for this assignment.\n\n"
        "Comments:\nThere are no student comments for this assignment.\n\nFiles:\n"
    )
    for path, content in files.items():
        name = path.replace("/", "_")
        receipt += f"\tOriginal filename: {name}\n\tFilename: {prefix}_{name}\n\n"
        yield f"{prefix}_{name}", content
    yield f"{prefix}.txt", receipt.encode()


def _brightspace(number, files):
    for name, content in files.items():
        yield f"{39000 + number}-640693 - Student {number:03} - Oct 5, 2026 203 PM/{name}", content


LAYOUTS = {"canvas": _canvas, "moodle": _moodle, "blackboard": _blackboard, "brightspace": _brightspace}
