import contextlib
import json
import os
import re
import signal
import subprocess
import sysconfig
import threading
import warnings
from pathlib import Path

import kifu
import numpy as np
import pytest

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "sample_records"
TRADE = "PI\n+\n+7776FU\n'** 30\n-3334FU\n+8822UM\n-3122GI\n+0045KA\n%TORYO\n"


def rows_of(tool, *arguments):
    command = [Path(sysconfig.get_path("scripts"), f"kifu-{tool}"), "--format", "jsonl", *arguments, SAMPLES]
    return [json.loads(line) for line in subprocess.run(command, capture_output=True, check=False).stdout.splitlines()]


def test_rows_are_those_of_the_tools():
    games = list(kifu.read(SAMPLES))
    assert [game.info() for game in games if game.info()["game"]] == rows_of("info")
    assert [row for game in games for row in game.moves()] == rows_of("info", "--moves")
    assert [row for game in games for row in game.lint()] == rows_of("lint", "--no-config")
    assert [row for game in games for row in game.tag("ja")] == rows_of("tag", "--lang", "ja")


def answers_of(call, games):
    rows = []
    for game in games:
        with contextlib.suppress(RuntimeError):
            rows += call(game)
    return rows


def test_searches_are_those_of_the_tools():
    games = list(kifu.read(SAMPLES))
    solved = answers_of(lambda game: game.solve(nodes=2000), games)
    assert solved == [row for row in rows_of("solve", "--nodes", "2000") if row in solved or row["nodes"] > 0]
    assert answers_of(lambda game: game.check(nodes=2000), games) == rows_of("solve", "--check", "--nodes", "2000")
    assert answers_of(lambda game: [game.count()], games) == rows_of("solve", "--count")
    query = kifu.Position.shogi().after("7g7f")
    found = [row for row in answers_of(lambda game: [game.find(query)], games) if row]
    assert found == rows_of("find", "--position", "7g7f") != []


def test_rows_have_the_keys_of_their_types():
    (go,) = kifu.read(SAMPLES / "games/even.sgf")
    (mate,) = kifu.parse("position sfen 4k4/9/4P4/9/9/9/9/9/9 b 2G 1 moves G*5b")
    examples = {
        "Info": go.info(),
        "Move": go.moves()[0],
        "Finding": kifu.parse("(;B[aa];W[aa])")[0].lint()[0],
        "Shape": go.tag()[0],
        "Match": go.find(pattern="X"),
        "Solution": mate.solve()[0],
        "Soundness": mate.check()[0],
        "Defect": mate.check()[0]["faults"][0],
        "Score": go.count(),
    }
    for name, row in examples.items():
        assert row.keys() == getattr(kifu.rows, name).__annotations__.keys()


def test_text_is_taken_as_decoded_whatever_it_declares():
    (game,) = kifu.parse("(;CA[Shift_JIS]PB[本因坊];B[aa])")
    assert game.info()["black"] == "本因坊"
    assert kifu.parse(memoryview(game.write("sgf")))[0].info()["hash"] == game.info()["hash"]


@pytest.mark.parametrize("data", [b"", b"\xff\x00\x01", b"(;B[aa"])
def test_a_faulty_record_is_a_game_with_findings(data):
    (game,) = kifu.parse(data)
    assert not game.is_whole
    assert (game.lint()[0]["rule"], game.moves(), game.main_line(), game.info()["hash"]) == ("syntax", [], [], None)
    with pytest.raises(RuntimeError, match="could not be read"):
        game.write("sgf")


def test_errors_are_exceptions(tmp_path):
    games = kifu.read([tmp_path / "missing.sgf", SAMPLES / "games/even.sgf"])
    with pytest.raises(OSError, match="missing"):
        next(games)
    assert next(games).is_whole
    with pytest.raises(ValueError, match="no column"):
        kifu.read(SAMPLES, where="colour = red")
    with pytest.raises(TypeError, match="no option"):
        kifu.read(SAMPLES, thread=1)
    with pytest.raises(kifu.IllegalMove):
        kifu.Position.shogi().after("7g7e")


def test_a_loss_is_a_warning():
    with pytest.warns(kifu.LossWarning, match="1 comment"):
        assert kifu.parse(TRADE)[0].write("usi").startswith(b"position startpos")
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        kifu.parse(TRADE)[0].write("kifu")


def test_a_signal_stops_a_search_that_finds_nothing():
    def interrupt(*_):
        raise KeyboardInterrupt

    games = kifu.read([SAMPLES / "games"] * 100_000, where="moves > 9999")
    signal.signal(signal.SIGALRM, interrupt)
    signal.setitimer(signal.ITIMER_REAL, 0.05)
    with pytest.raises(KeyboardInterrupt):
        next(games)


def test_threads_may_share_a_reader():
    games, seen = kifu.read([SAMPLES / "games"] * 40), []
    threads = [threading.Thread(target=lambda: seen.extend([game.info() for game in games])) for _ in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert len(seen) == 40 * len(list(kifu.read(SAMPLES / "games")))


def test_a_position_is_a_value_that_draws_itself():
    position = kifu.Position.go(9).after("ee")
    assert position in {kifu.Editor(kifu.Position.go(9)).play("ee").game().main_line()[0].position()}
    assert (position.at("ee"), position.at("aa"), position.to_move) == ("X", None, "white")
    assert position._repr_svg_().startswith("<svg xmlns=")


def test_shogi_arrays(tmp_path):
    (tmp_path / "a.csa").write_text(TRADE + "/\nPI\n+\n+7776FU\n")
    batches = kifu.batches(tmp_path, "shogi", size=3)
    first, second = batches
    assert (first.board.shape, second.hands.shape, batches.left_out) == ((3, 9, 9), (2, 2, 7), 1)
    assert first.board[0, 8].tolist() == [2, 3, 4, 7, 8, 7, 4, 3, 2]
    assert second.board[:, 1, 7].tolist() == [13, -4]
    assert second.hands[1, :, 4].tolist() == [1, 1]
    assert (first.move[2], second.move[1]) == ((64 * 81 + 16) * 2 + 1, (85 * 81 + 41) * 2)
    assert (first.side.tolist(), first.result.tolist()) == ([1, -1, 1], [1, 1, 1])
    np.testing.assert_array_equal(first.evaluation, [30, np.nan, np.nan])


def test_go_arrays_hold_the_positions_of_the_rows():
    (game,) = kifu.read(SAMPLES / "games/even.sgf")
    size = len(game.info()["start"].split("/"))
    (batch,) = kifu.batches(SAMPLES / "games/even.sgf", "go", board_size=size)
    boards = ["/".join("".join(".XO"[stone] for stone in row) for row in board) for board in batch.board]
    assert boards == [row["position"] for row in game.moves()]


@pytest.mark.parametrize("code", re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.DOTALL))
def test_the_examples_of_the_manual_run(code, monkeypatch, capsys):
    if "torch" in code:
        pytest.skip("PyTorch is too large to install for a test")
    monkeypatch.chdir(ROOT)
    exec(code, {})
    assert len(capsys.readouterr().out.splitlines()) > 1


def test_the_player_that_was_read_has_an_outcome():
    (game,) = kifu.parse("(;SZ[9]PB[ann]PW[bob]RE[B+R];B[ee])", player="bob")
    assert game.info(["outcome", "side"]) == {"outcome": "loss", "side": "white"}


def test_every_shard_knows_whether_a_name_is_whole(tmp_path):
    (tmp_path / "a.sgf").write_text("(;PB[ann lee];B[ee])(;PB[ann];B[dd])(;PB[bob ray];B[cc])(;PB[cy];B[bb])")
    assert [len(list(kifu.read(tmp_path, player="ann", shard=(part, 2)))) for part in (1, 2)] == [0, 1]
    for part in (1, 2):
        with pytest.raises(ValueError, match="bob ray"):
            list(kifu.read(tmp_path, player="bob", shard=(part, 2)))


def test_a_go_game_loses_its_result_with_its_moves():
    (game,) = kifu.parse("(;SZ[9]RE[W+3.5];B[ee];W[cc])")
    first, last = game.main_line()
    assert kifu.Editor(first).cut().game().info()["winner"] is None
    assert kifu.Editor(last).play("gg").game().info()["winner"] is None
    assert kifu.Editor(last).end("time").back().cut().game().info()["winner"] is None
    assert kifu.Editor(last).end("time").play("gg").game().info()["winner"] is None
    assert kifu.Editor(last).cut().game().info()["winner"] == "white"
    assert kifu.Editor(first).play("gg").game().info()["winner"] == "white"


def test_a_shogi_game_loses_the_headers_of_its_result():
    (game,) = kifu.parse("勝者：△\n手数：2\n手数----指手---------消費時間--\n1 ７六歩(77)\n2 ３四歩(33)\n3 投了\n")
    cut = kifu.Editor(game.root).play("7g7f").cut()
    assert cut.game().info()["winner"] is None
    assert (cut.end("resignation").game().info()["winner"], cut.game().lint()) == ("black", [])


def test_the_editor_plays_past_a_comment_and_comes_back():
    (game,) = kifu.parse("(;SZ[9];B[aa];C[x];W[bb];C[y])")
    editor = kifu.Editor(game.root).play("aa").play("bb").play("cc")
    assert (editor.game().info()["moves"], editor.game().info()["nodes"]) == (3, 3)
    assert editor.back().back().back().position() == kifu.Position.go(9)


def test_a_forked_process_takes_no_game_from_its_parent(tmp_path):
    (tmp_path / "many.sgf").write_text("(;SZ[9];B[ee];W[cc])\n" * 100_000)
    games = kifu.read(tmp_path / "many.sgf", threads=1)
    next(games)
    if (child := os.fork()) == 0:
        try:
            list(games)
        except OSError:
            os._exit(0)
        os._exit(1)
    assert os.waitpid(child, 0)[1] == 0
    assert sum(1 for _ in games) == 99_999
