"""What a data loader does: pickling, pools, shards and shuffling."""

import functools
import multiprocessing
import pickle
import subprocess
import sys
from collections import Counter
from pathlib import Path

import kifu
import numpy as np
import pytest

SAMPLES = Path(__file__).parents[2] / "sample_records"
GAMES = 1000


@pytest.fixture
def collection(tmp_path):
    games = (f"(;SZ[9]PB[p{number}]RE[B+R];B[ee];W[cc];B[gg])" for number in range(GAMES))
    (tmp_path / "many.sgf").write_text("\n".join(games))
    return tmp_path / "many.sgf"


def games_of(path, part):
    return list(kifu.read(path, shard=(part, 4)))


def numbers_in(batches):
    return [int(number) for batch in batches for number in batch.game]


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_each_game_of_one_file_arrives_once(collection, method):
    # The parent has used its own threads before.
    assert len(list(kifu.read(collection))) == GAMES
    with multiprocessing.get_context(method).Pool(2) as pool:
        parts = pool.map(functools.partial(games_of, collection), range(1, 5))
        shards = [kifu.batches(collection, "go", 64, board_size=9, seed=1, shard=(part, 3)) for part in (1, 2, 3)]
        numbers = pool.map(numbers_in, shards)
    assert [len(part) for part in parts] == [GAMES // 4] * 4
    assert sorted(game.info()["index"] for part in parts for game in part) == list(range(1, GAMES + 1))
    assert Counter(number for part in numbers for number in part) == dict.fromkeys(range(GAMES), 3)


def test_a_pickled_game_and_position_are_the_same():
    for game in kifu.read(SAMPLES):
        copy = pickle.loads(pickle.dumps(game))
        assert (copy.info(), copy.lint(), copy.moves()) == (game.info(), game.lint(), game.moves())
        for position in [node.position() for node in game.main_line()[-1:] if node.is_legal]:
            assert pickle.loads(pickle.dumps(position, 0)).legal_moves() == position.legal_moves()


def test_pickled_batches_go_on_from_the_same_place(collection):
    batches = kifu.batches(collection, "go", 100, board_size=9, seed=5, buffer=500)
    next(batches)
    assert numbers_in(pickle.loads(pickle.dumps(batches))) == numbers_in(batches)


def test_an_interrupted_batch_is_given_again(collection, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    batches = kifu.batches(collection, "go", 100, board_size=9)
    with monkeypatch.context() as patched:
        patched.setattr(np, "frombuffer", interrupt)
        with pytest.raises(KeyboardInterrupt):
            next(batches)
    assert len(numbers_in(batches)) == 3 * GAMES


def test_python_ends_well_while_a_daemon_thread_reads(collection):
    code = (
        "import kifu, sys, threading, time\n"
        "for job in (lambda: [g.info() for g in kifu.read([sys.argv[1]] * 9999)],\n"
        "            lambda: list(kifu.read([sys.argv[1]] * 9999, where='moves > 9'))):\n"
        "    threading.Thread(target=job, daemon=True).start()\n"
        "time.sleep(0.1)\n"
    )
    for _ in range(5):
        ended = subprocess.run([sys.executable, "-c", code, collection], capture_output=True, check=False)
        assert (ended.returncode, ended.stderr) == (0, b"")


def test_a_seed_shuffles_whole_entries(collection):
    def entries(**options):
        batches = kifu.batches(collection, "go", 128, board_size=9, buffer=700, **options)
        return [b"".join(array[at].tobytes() for array in batch) for batch in batches for at in range(len(batch.move))]

    assert sorted(entries(seed=1)) == sorted(entries())
    assert entries(seed=1) == entries(seed=np.int64(1), threads=1)
    assert entries() != entries(seed=1) != entries(seed=2**32 + 1)


def test_batches_take_games_and_have_their_facts():
    ko = ";B[ba];W[ca];B[ab];W[db];B[bc];W[cc];B[cb];W[bb];B[]"
    games = kifu.parse(f"(;SZ[9];B[aa])(;SZ[9]KM[6.5]BR[2k]WR[3d]PB[ann (1500)]RE[W+R]{ko})")
    for source in (games, iter(games)):
        (batch,) = kifu.batches(source, "go", board_size=9)
        assert (batch.game.tolist(), batch.number.tolist()) == ([1] * 9, list(range(1, 10)))
        assert (batch.komi[0], batch.ranks[8].tolist(), batch.ko.tolist()) == (6.5, [-1, 3], [-1] * 8 + [11])
        np.testing.assert_array_equal(batch.ratings[0], [1500, np.nan])
        assert batch.last_moves[2].tolist() == [2, 1] + [-1] * 6
    with pytest.raises(TypeError, match="where"):
        kifu.batches(games, "go", where="moves > 1")


@pytest.mark.parametrize(("name", "kind"), [("even.kifu", "shogi"), ("even.sgf", "go")])
def test_a_position_has_the_arrays_of_a_batch(name, kind):
    (game,) = kifu.read(SAMPLES / "games" / name)
    (batch,) = kifu.batches([game], kind)
    board, hands = game.main_line()[-2].position().arrays()
    np.testing.assert_array_equal(board, batch.board[-1], strict=True)
    np.testing.assert_array_equal(hands, batch.hands[-1], strict=True)
