"""The tools of Linux and of Windows, each in a folder of its own. scripts/test-windows sets the environment."""

# These tests use unittest, which needs no package.
# ruff: noqa: PT009

from __future__ import annotations

import difflib
import os
import re
import shlex
import shutil
import subprocess
import tempfile
import unittest
from dataclasses import dataclass
from pathlib import Path

RECORDS = [Path(line) for line in os.environ["KIFU_RECORDS"].splitlines()]
SAMPLES = RECORDS[0]
LINUX_BUILD = Path(os.environ["KIFU_LINUX_BUILD"])
WINDOWS_TOOLS = Path(os.environ["KIFU_WINDOWS_TOOLS"])
DRIVES = Path(os.environ["WINEPREFIX"]) / "dosdevices"
PATIENCE_SECONDS = 300


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


@dataclass
class System:
    folder: Path
    program: list[str]
    engine: str

    def words(self, command: str) -> list[str]:
        """The arguments of `kifu`, quoted as for sh, but with no wildcard expanded. ENGINE is the scripted engine."""
        return self.program + [word.replace("ENGINE", f'"{self.engine}"') for word in shlex.split(command)]

    def run(self, command: str, stdin: bytes = b"") -> subprocess.CompletedProcess[bytes]:
        return subprocess.run(
            self.words(command), cwd=self.folder, input=stdin, capture_output=True, timeout=PATIENCE_SECONDS
        )

    def write(self, name: str, content: bytes) -> None:
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_bytes(content)

    def files(self) -> dict[str, bytes]:
        paths = (path for path in self.folder.rglob("*") if path.is_file())
        return {str(path.relative_to(self.folder)): path.read_bytes() for path in paths}


def without_times(summary: bytes) -> bytes:
    return re.sub(rb"[0-9.]+ ?(ms\b|s\b|\xe7\xa7\x92)", b"TIME", summary)


class OnBothSystems(unittest.TestCase):
    def setUp(self) -> None:
        top = Path(tempfile.mkdtemp(dir=os.environ["KIFU_WORK"]))
        self.addCleanup(shutil.rmtree, top)
        self.linux = System(
            top / "linux/対局 の表", [str(LINUX_BUILD / "bin/kifu")], str(LINUX_BUILD / "tests/scripted-engine")
        )
        self.windows = System(
            top / "windows/対局 の表",
            ["wine", str(WINDOWS_TOOLS / "kifu.exe")],
            windows_path(Path(os.environ["KIFU_WINDOWS_ENGINE"])),
        )
        self.systems = (self.linux, self.windows)
        for system in self.systems:
            # The CI formats give paths from the top of the repository.
            (system.folder / ".git").mkdir(parents=True)

    def copy_in(self, records: Path, name: str) -> None:
        for system in self.systems:
            shutil.copytree(records, system.folder / name, copy_function=shutil.copyfile)
            # The records may be on loan, and read-only.
            subprocess.run(["chmod", "-R", "u+w", system.folder / name], check=True)

    def expect_same_bytes(self, what: str, linux: bytes, windows: bytes) -> None:
        if linux != windows:
            one, other = (text.decode(errors="backslashreplace").split("\n") for text in (linux, windows))
            lines = list(difflib.unified_diff(one, other, "Linux", "Windows", n=0))[:16]
            self.fail("\n".join([f"{what} differs:", *(repr(line[:400]) for line in lines)]))

    def expect_same(self, command: str, stdin: bytes = b"", on_windows: str | None = None) -> bytes:
        """Compares the status, the output and every file afterwards. Returns standard output."""
        before = self.linux.files()
        linux, windows = self.linux.run(command, stdin), self.windows.run(on_windows or command, stdin)
        linux_files, windows_files = self.linux.files(), self.windows.files()
        # Two records may want one output name, which gives status 2. A wrong call would compare nothing.
        self.assertTrue(linux.returncode in (0, 1) or linux_files != before, linux.stderr[-400:])
        self.expect_same_bytes("standard error", without_times(linux.stderr), without_times(windows.stderr))
        self.expect_same_bytes("standard output", linux.stdout, windows.stdout)
        self.assertEqual(linux.returncode, windows.returncode)
        self.assertEqual(set(linux_files), set(windows_files))
        for name, content in linux_files.items():
            self.expect_same_bytes(name, content, windows_files[name])
        return windows.stdout
