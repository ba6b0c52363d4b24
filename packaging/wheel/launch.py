"""Starts the programs of the installed tree that the wheel carries."""

import json
import os
import signal
import sys
from pathlib import Path

PACKAGE = Path(__file__).parent
TREE = PACKAGE / "tree"


def make_links() -> None:
    """A wheel cannot hold symbolic links, so the first command that runs makes the tree's."""
    links: dict[str, str] = json.loads((PACKAGE / "links.json").read_text("utf-8"))
    missing = [name for name in links if not (TREE / name).is_symlink()]
    if not missing:
        return
    # pip removes only what the installation's record lists.
    for record in PACKAGE.parent.glob("hipparcos-*.dist-info/RECORD"):
        with record.open("a", encoding="utf-8") as file:
            file.writelines(f"hipparcos/tree/{name},,\n" for name in missing)
    for name in missing:
        link = TREE / name
        link.parent.mkdir(parents=True, exist_ok=True)
        try:
            link.symlink_to(links[name])
        except FileExistsError:
            # Another command of a parallel build has made it.
            pass


def main() -> None:
    """Becomes the tree's program that has the name by which this one was started."""
    try:
        make_links()
    except OSError as error:
        sys.exit(
            f"hipparcos: cannot finish the installation ({error}): "
            "run `hipparcos --version` once as the user who installed it"
        )
    # Python ignores these, and the program would inherit that.
    for number in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(number, signal.SIG_DFL)
    program = TREE / "bin" / Path(sys.argv[0]).name
    os.execv(program, [str(program), *sys.argv[1:]])
