"""Every tool prints and writes on Windows what it does on Linux."""

# These tests use unittest, which needs no package.
# ruff: noqa: PT009

import shutil

from systems import LINUX_BUILD, RECORDS, SAMPLES, WINDOWS_TOOLS, OnBothSystems

SHOGI_TARGETS = ["kif", "kifu", "ki2", "csa", "jkf", "usi", "sfen", "bod", "hcpe", "psv"]


class SameResults(OnBothSystems):
    def setUp(self) -> None:
        super().setUp()
        for number, records in enumerate(RECORDS):
            self.copy_in(records, f"棋譜/{number}")

    def expect_each(self, *commands: str) -> None:
        for command in commands:
            with self.subTest(command):
                self.expect_same(command)
            for system in self.systems:
                shutil.rmtree(system.folder / "出力", ignore_errors=True)

    def test_each_tool_is_a_program(self) -> None:
        names = [path.name for path in (LINUX_BUILD / "bin").glob("kifu-*")]
        self.assertIn("kifu-lint", names)
        for name in names:
            self.windows.program[-1] = str(WINDOWS_TOOLS / f"{name}.exe")
            self.linux.program = [str(LINUX_BUILD / "bin" / name)]
            with self.subTest(name):
                self.assertIn(name.encode(), self.expect_same("--help"))

    def test_lint(self) -> None:
        formats = ["jsonl", "sarif", "github", "gitlab", "junit"]
        self.expect_each(
            "lint 棋譜 --enable all --nodes 2000",
            "lint 棋譜 --lang ja --color always",
            *(f"lint 棋譜 --format {name}" for name in formats),
            "lint 棋譜 --shard 2/3 --concise",
            "lint 棋譜 --enable nonstandard --diff",
            "lint 棋譜 --enable nonstandard --fix",
        )

    def test_convert(self) -> None:
        self.expect_each(
            *(f"convert 棋譜 --game shogi --to {target} -d 出力" for target in SHOGI_TARGETS),
            "convert 棋譜 --game go --to sgf -d 出力",
            "convert 棋譜 --to svg -d 出力",
            "convert 棋譜 --game shogi --to csa --unique --name {date}-{black}-{white} -d 出力",
            "convert 棋譜 --game go --to sgf --merge -d 出力",
        )

    def test_edit(self) -> None:
        self.expect_each(
            "edit 棋譜 --set 'event=名人戦 表'",
            "edit 棋譜 --set 'event=名人戦 表' --write",
            "edit 棋譜 --rename {date}-{black}-{white} --write",
        )

    def test_study(self) -> None:
        self.expect_each(
            "info 棋譜",
            "info 棋譜 --format jsonl",
            "info 棋譜 --moves --format csv",
            "info 棋譜 --players",
            "diff 棋譜 --copies",
            "diff 棋譜/0/games/even.kifu 棋譜/0/games/two-games.csa#2",
            "find 棋譜 --position 棋譜/0/games/even.kifu@1 --next",
            "find 棋譜 --pattern XO/OX --format jsonl",
            "tag 棋譜 --format jsonl",
            "tag 棋譜 --lang ja --format sgf -d 出力",
            "solve 棋譜 --move last --nodes 2000 --format jsonl",
            "solve 棋譜/0 --count --format jsonl",
            "book 棋譜 --format db",
            "book 棋譜 --corner --format sgf",
            "review 棋譜 --format jsonl",
            "review 棋譜 --summary",
        )

    def test_a_run_on_many_threads_always_ends(self) -> None:
        for _ in range(10):
            self.expect_same("find 棋譜 --position 棋譜/0/games/even.kifu@1 --next -j 4")

    def test_report(self) -> None:
        self.expect_each("report 棋譜 --all --downloads -d 出力", "report 棋譜 --format markdown --lang ja -d 出力")

    def test_merge_into(self) -> None:
        for system in self.systems:
            system.write("書庫/古い.sgf", (SAMPLES / "games/even.sgf").read_bytes())
            system.write("新着/写し.sgf", (SAMPLES / "games/even.sgf").read_bytes().replace(b";B[", b";C[new]B[", 1))
        for _ in range(2):
            self.expect_same("convert 新着 棋譜/0/games --merge --into 書庫")
        self.assertIn(b"C[new]", self.windows.files()["書庫/古い.sgf"])

    def test_review_with_an_engine(self) -> None:
        usi = "usi says 'info depth 1 score cp -900|bestmove resign'"
        for record, arguments in (("even.sgf", "katago"), ("even.kifu", usi)):
            command = f'review 棋譜/0/games/{record} --engine "ENGINE {arguments}" --nodes 200 -j 2 -d 解析 --summary'
            with self.subTest(record):
                self.assertEqual(self.expect_same(command), self.expect_same(command))
                self.assertIn(f"解析/{record}", self.windows.files())
