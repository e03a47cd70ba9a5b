"""Check that only the system layer reaches files, programs and the network.

That layer enforces guest mode, so a call from any other would bypass the guests' limits.

Usage: check_access.py FOLDER...
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from includes import cxx_files

HEADERS = """
    fstream filesystem dirent.h dlfcn.h fts.h ftw.h glob.h netdb.h pwd.h spawn.h wordexp.h
    sys/file.h sys/inotify.h sys/socket.h sys/stat.h sys/wait.h
"""
CALLS = r"""
    f?open(?:at|64) fopen fdopendir freopen creat opendir scandir tmpfile mk[sd]temp shm_open
    l?stat fstatat statx access faccessat readlink(?:at)? realpath getcwd chdir
    unlink(?:at)? rename(?:at)? mkdir(?:at)? rmdir mkfifo symlink chmod chown
    system popen v?fork exec[lv]p?e? posix_spawnp? syscall dlopen socket
    gzopen zip_open zip_source_file archive_\w+_open_filename [DE]GifOpenFileName
    png_image_\w+_file
"""
FORBIDDEN = re.compile(
    "|".join(
        [
            rf"#\s*include\s*<(?:{'|'.join(map(re.escape, HEADERS.split()))})>",
            # Matches name(, std::name( and ::name(, but not x.name( or OurClass::name(.
            rf"(?:(?<![\w.>:])|(?<=std::)|(?<=\W::))(?:{'|'.join(CALLS.split())})\s*\(",
            r"\b(?:[io]?fstream|filebuf|filesystem|output_file)\b",
            # These give away a call to open, whose name is too common to look for.
            r"\bO_(?:RDONLY|WRONLY|RDWR|CREAT|PATH)\b",
            r"\bstd::remove\s*\([^,;]*\)\s*[;)=!]",
            r"\b(?:kill|raise)\s*\([^;]*SIG(?:TSTP|STOP)",
        ]
    )
)
COMMENT_OR_STRING = re.compile(r"""//.*|/\*.*?\*/|'(?:\\.|[^'\\])'|"(?:\\.|[^"\\])*["]""")


def faults(path: Path) -> Iterator[str]:
    for number, line in enumerate(path.read_text().splitlines(), start=1):
        if found := FORBIDDEN.search(COMMENT_OR_STRING.sub("", line)):
            yield f"{path}:{number}: '{found[0]}' belongs in the system layer, which guards guests"


def main(folders: list[str]) -> int:
    paths = (path for path in cxx_files(*folders) if "system" not in path.parts)
    found = [fault for path in paths for fault in faults(path)]
    for fault in found:
        print(fault, file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
