"""A user's own modules that are named like Trikuan's packages."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import trikuan as package
from tests.samples import sample

ROOT = Path(package.__file__).parents[1]
MUST_NOT_RUN = "raise SystemExit('it was run')"
KUAN = sample("kuan", win_in=2)


@pytest.fixture
def python(tmp_path):
    def run(*arguments, path=()):
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, [*path, ROOT]))}
        command = [sys.executable, *arguments]
        return subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )

    return run


@pytest.mark.parametrize(
    ("layer", "export", "command"),
    [
        ("puzzles", "InputError", ["--help"]),
        ("solver", "generate", ["solve", "kuan", str(KUAN.position)]),
        ("generator", "Request", ["generate", "kuan"]),
        ("webapp", "create_app", ["serve"]),
    ],
)
def test_the_file_is_named_and_never_run(python, tmp_path, layer, export, command):
    (tmp_path / f"{layer}.py").write_text(MUST_NOT_RUN)
    complaint = f"{tmp_path / layer}.py hides Trikuan's own `{layer}` package"
    assert complaint in python("-c", f"from trikuan import {export}").stderr
    result = python("-m", "trikuan", *command)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert result.stderr.startswith(f"trikuan: {complaint}")


def test_a_package_on_the_path_is_named_once_imported_too(python, tmp_path):
    (folder := tmp_path / "installed" / "solver").mkdir(parents=True)
    (folder / "__init__.py").touch()
    result = python("-c", "import solver, trikuan; trikuan.Search", path=[folder.parent])
    assert f"{folder} hides" in result.stderr


def test_a_script_may_itself_be_the_file(python, tmp_path):
    (tmp_path / "solver.py").write_text("import trikuan; print('once'); trikuan.Search")
    result = python("solver.py")
    assert result.stdout == "once\n"
    assert f"{tmp_path / 'solver.py'} hides" in result.stderr


def test_what_needs_no_hidden_layer_works(python, tmp_path):
    for layer in ("solver", "generator", "webapp"):
        (tmp_path / f"{layer}.py").write_text(MUST_NOT_RUN)
    (tmp_path / "puzzles").mkdir()  # A folder of data is no package.
    script = "from trikuan import Selection, check, open_store, play, read_puzzles, write_blksgf"
    assert python("-c", script).returncode == python("-m", "trikuan", "--help").returncode == 0


def test_only_a_picture_needs_the_solver_to_be_checked(python, tmp_path):
    (tmp_path / "solver.py").write_text(MUST_NOT_RUN)
    script = "import trikuan; print(trikuan.check('(;GM[Blokus Trigon];1[r15])').verdict)"
    result = python("-c", script + r"; trikuan.check(b'\xff\xd8\xff')")
    assert result.stdout == "legal\n"
    assert "hides Trikuan's own `solver` package" in result.stderr


def test_workers_serve_a_script_named_webapp(python, tmp_path):
    (tmp_path / "webapp.py").write_text(
        "import trikuan\n"
        "if __name__ == '__main__':\n"
        "    with trikuan.hire(2) as workforce:\n"
        "        print(*workforce.map(trikuan.parse_move, ['rc3']))\n"
    )
    assert python("webapp.py").stdout == "Rc3\n"


def test_a_file_that_would_hide_a_layer_only_from_workers_is_named(python, tmp_path):
    (folder := tmp_path / "later").mkdir()
    (folder / "solver.py").write_text(MUST_NOT_RUN)
    script = f"import sys; from trikuan import hire; sys.path.insert(0, {str(folder)!r}); hire(2)"
    assert f"{folder / 'solver.py'} hides" in python("-c", script).stderr
