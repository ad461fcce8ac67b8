"""What a user of Windows types, and what differs there: wildcards, paths, pipes and letter case."""

# These tests use unittest, which needs no package.
# ruff: noqa: PT009

import contextlib
import gzip
import json
import os
import shlex
import subprocess

from systems import DRIVES, PATIENCE_SECONDS, SAMPLES, OnBothSystems, windows_path

BAD_SGF = b"(;GM[1]SZ[9]PB[ann];B[aa];W[aa])\n"


class WindowsWays(OnBothSystems):
    def write(self, *names: str) -> None:
        for system in self.systems:
            for name in names:
                system.write(name, BAD_SGF)

    def lint_paths(self, *arguments: str) -> list[str]:
        outcome = self.windows.run(f"lint --format jsonl {shlex.join(arguments)}")
        self.assertEqual(outcome.returncode, 1, outcome.stderr.decode())
        return [json.loads(line)["path"] for line in outcome.stdout.splitlines()]

    def mount(self, name: str) -> None:
        """Makes the folder a drive or a share of Wine's."""
        link = DRIVES / name
        link.parent.mkdir(parents=True, exist_ok=True)
        link.unlink(missing_ok=True)
        link.symlink_to(self.windows.folder)
        self.addCleanup(link.unlink)

    def test_wildcards(self) -> None:
        self.write("a.sgf", "B.SGF", "[1].sgf", "c.sgfs", "棋譜/第1局.sgf", "棋譜/第22局.sgf")
        self.assertCountEqual(self.lint_paths("*.sgf"), ["a.sgf", "B.SGF", "[1].sgf"])
        self.assertEqual(self.lint_paths("棋譜\\第?局.sgf"), ["棋譜/第1局.sgf"])
        self.assertEqual(self.lint_paths("[1].sgf"), ["[1].sgf"])
        self.assertEqual(self.windows.run("lint *.kif").returncode, 2)

    def test_the_value_of_an_option_is_no_wildcard(self) -> None:
        self.write("a.sgf", "a.sgfs", "old/b.sgf", "old/c.sgfs")
        self.assertEqual(self.lint_paths("--exclude", "*.sgf", "."), ["./a.sgfs", "./old/c.sgfs"])
        self.assertIn(b"ann", self.expect_same("info --player a* a.sgf"))

    def test_backslashes(self) -> None:
        self.write("表/十/a.sgf", "表/old/b.sgf")
        self.expect_same("lint --format sarif ./表/", on_windows=r"lint --format sarif '.\表\'")
        self.expect_same("convert 表/十 --to sgf -d 出/力", on_windows=r"convert '表\十' --to sgf -d '出\力'")
        self.assertEqual(self.lint_paths("--exclude", "表\\old\\*", "表"), ["表/十/a.sgf"])
        listed = "lint --concise --files-from -"
        self.assertIn("表/十/a.sgf:".encode(), self.windows.run(listed, "表\\十\\a.sgf\r\n".encode()).stdout)

    def test_drives_and_shares(self) -> None:
        self.write("棋譜/a.sgf")
        self.mount("k:")
        self.mount("unc/club/share")
        for number, top in enumerate(["K:", r"\\club\share", windows_path(self.windows.folder), r"\\?\K:"]):
            with self.subTest(top):
                (found,) = self.lint_paths(rf"{top}\棋譜")
                self.assertNotIn("\\", found)
                self.assertEqual(self.lint_paths(found), [found])
                self.windows.run(rf"convert '{top}\棋譜\a.sgf' --to sgf -d '{top}\出\{number}'")
                self.windows.run(rf"edit '{top}\出\{number}\a.sgf' --set black=bea --write")
                self.assertIn(b"PB[bea]", self.windows.files()[f"出/{number}/a.sgf"])
        self.assertEqual(self.lint_paths("K:\\"), self.lint_paths("K:/"))

    def test_a_long_path(self) -> None:
        folder = "/".join(["長い名前の folder " + "x" * 40] * 8)
        self.write(f"in/{folder}/a.sgf")
        self.assertEqual(self.lint_paths("in"), [f"in/{folder}/a.sgf"])
        self.expect_same("convert in --to sgf -d out")
        self.expect_same(f"edit 'out/{folder}/a.sgf' --set black=bea --write")
        self.assertIn(b"PB[bea]", self.windows.files()[f"out/{folder}/a.sgf"])

    def test_bytes_through_pipes(self) -> None:
        record = b"(;GM[1]C[one\r\ntwo\x1athree\n];B[aa])\n"
        self.assertIn(b"three", self.expect_same("convert - --to sgf", record))
        self.assertIn(b"three", self.expect_same("convert - --to sgf", gzip.compress(record * 5000)))
        for target in ("kif", "psv"):
            self.assertTrue(self.expect_same(f"convert - --to {target}", (SAMPLES / "games/even.kifu").read_bytes()))

    def test_a_baseline_holds_on_the_other_system(self) -> None:
        self.copy_in(SAMPLES / "faulty", "棋譜/誤り")
        for writer, reader, path in (
            (self.linux, self.windows, r"'棋譜\誤り'"),
            (self.windows, self.linux, "棋譜/誤り"),
        ):
            writer.run("lint 棋譜 --write-baseline known.json")
            reader.write("theirs.json", writer.files()["known.json"])
            self.assertEqual(reader.run(f"lint {path}").returncode, 1)
            outcome = reader.run(f"lint {path} --baseline theirs.json --format jsonl")
            self.assertEqual((outcome.returncode, outcome.stdout), (0, b""))
        self.assertEqual(self.linux.files(), self.windows.files())

    def test_names_in_another_case_are_one_file(self) -> None:
        self.write("in/a.sgf")
        for command in ("convert in/a.sgf -o IN/A.SGF", "convert in --to sgf -d IN"):
            self.assertNotEqual(self.windows.run(command).returncode, 0, command)
            self.assertEqual(self.windows.files(), {"in/a.sgf": BAD_SGF})

    def test_two_reviews_whose_names_differ_in_case_do_not_share_a_file(self) -> None:
        self.windows.write("x/Game.sgf", b"(;PB[ann];B[aa])")
        self.windows.write("y/game.sgf", b"(;PB[bea];B[aa])")
        outcome = self.windows.run('review x y -d out --engine "ENGINE katago"')
        self.assertIn(b"already the output", outcome.stderr)

    def test_a_device_takes_no_record(self) -> None:
        self.write("a.sgf")
        self.assertEqual(self.windows.run("convert a.sgf -o aux.sgf").returncode, 2)

    def test_the_recycle_bin_is_not_read(self) -> None:
        self.write("in/a.sgf", "in/$RECYCLE.BIN/b.sgf")
        self.assertEqual(self.lint_paths("in"), ["in/a.sgf"])

    def test_a_glob_takes_whole_characters(self) -> None:
        self.write("in/第一局.sgf", "in/第二局.sgf")
        self.assertEqual(self.lint_paths("in", "--exclude", "*[二三]*"), ["in/第一局.sgf"])
        self.write("in/第十一局.sgf")
        self.assertEqual(self.expect_same("lint in --exclude 第?局.sgf --format jsonl").count(b"\n"), 1)

    def test_a_write_that_fails_half_way_costs_nothing(self) -> None:
        record = BAD_SGF * 10_000
        self.windows.write("a.sgf", record)
        limit_file_size = ["bash", "-c", 'trap "" XFSZ; ulimit -f 100; exec "$@"', "bash"]
        self.windows.program = limit_file_size + self.windows.program
        outcome = self.windows.run("edit a.sgf --set black=bea --write")
        self.assertEqual(outcome.returncode, 2)
        self.assertIn(b"cannot write a.sgf", outcome.stderr)
        self.assertEqual(self.windows.files(), {"a.sgf": record})

    def test_a_console_shows_japanese(self) -> None:
        self.write("名人戦.sgf")
        ours, theirs = os.openpty()
        subprocess.run(["stty", "cols", "200", "rows", "50"], stdin=theirs, check=True)
        words = self.windows.words("lint --concise 名人戦.sgf")
        with subprocess.Popen(words, cwd=self.windows.folder, stdin=theirs, stdout=theirs, stderr=theirs) as tool:
            os.close(theirs)
            shown = b""
            # Reading fails once the last program has left the console.
            with open(ours, "rb", buffering=0) as console, contextlib.suppress(OSError):
                while more := console.read(4096):
                    shown += more
            self.assertEqual(tool.wait(PATIENCE_SECONDS), 1)
        self.assertIn("名人戦.sgf", shown.decode())
