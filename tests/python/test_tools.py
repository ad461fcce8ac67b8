import importlib.metadata
import os
import signal
import subprocess
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "sample_records"
SCRIPTS = Path(sysconfig.get_path("scripts"))
TOOLS = sorted("kifu-" + path.name.removesuffix("_tool.cpp") for path in ROOT.glob("tools/*_tool.cpp"))


def run(name, *arguments, **options):
    return subprocess.run([SCRIPTS / name, *arguments], capture_output=True, check=False, **options)


@pytest.mark.parametrize("name", ["kifu", *TOOLS])
def test_every_tool_is_installed(name):
    assert run(name, "--version").stdout.decode().split() == [name, importlib.metadata.version("kifu")]


def test_the_program_is_stored_once():
    large = [file for file in importlib.metadata.files("kifu") if (file.size or 0) > 1_000_000]
    assert [str(file) for file in large if ".so" not in file.name] == ["kifu_tools/kifu"]


def test_a_link_may_have_any_name(tmp_path):
    (tmp_path / "check").symlink_to(SCRIPTS / "kifu-lint")
    assert run(tmp_path / "check", "--version").stdout.startswith(b"kifu-lint ")


def test_the_status_is_that_of_the_tool():
    paths = ["games/even.sgf", "faulty/ko.sgf", "missing.sgf"]
    assert [run("kifu", "lint", SAMPLES / path).returncode for path in paths] == [0, 1, 2]


def test_arguments_keep_their_bytes(tmp_path):
    name = b"caf\xe9 *.sgf"
    (tmp_path / os.fsdecode(name)).write_text("(;B[aa];W[aa])")
    assert run("kifu-lint", name, cwd=tmp_path).returncode == 1


def test_neither_numpy_nor_the_module_is_imported():
    log = run("kifu-lint", "--version", env={**os.environ, "PYTHONPROFILEIMPORTTIME": "1"}).stderr.decode()
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert imported & {"kifu_tools", "kifu", "numpy"} == {"kifu_tools"}


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_reaches_the_tool(tmp_path, number):
    pipe = tmp_path / "pipe.sgf"
    os.mkfifo(pipe)
    command = [SCRIPTS / "kifu-lint", pipe]
    # A shell has its background jobs ignore SIGINT. Opening the pipe waits until the tool reads it.
    with subprocess.Popen(command, preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)) as tool, pipe.open("w"):
        assert Path(f"/proc/{tool.pid}/exe").resolve().name == "kifu"
        tool.send_signal(number)
        assert tool.wait(timeout=30) == -number


def test_a_closed_pipe_ends_the_tool_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    ended = subprocess.run([SCRIPTS / "kifu-lint", "--list-rules"], stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert (ended.returncode, ended.stderr) == (-signal.SIGPIPE, b"")
