import json

from puzzles import collection
from puzzles.store import Pool
from tests.samples import SAMPLES, sample


def ids(result):
    assert result.returncode == 0
    return {json.loads(line)["id"] for line in result.stdout.splitlines()}


def test_a_fresh_install_exports_the_whole_collection(trikuan):
    lines = [line for path in collection.files() for line in path.read_text().splitlines()]
    assert ids(trikuan("export")) == {json.loads(line)["id"] for line in lines}


def test_filters_narrow_the_export(trikuan, bare_store, tmp_path):
    coming = sample("kuan")
    bare_store.add([coming], Pool.DAILY)
    bare_store.add(SAMPLES, Pool.OPEN)
    others = {puzzle.id for puzzle in SAMPLES if puzzle.game == "kuan"} - {coming.id}
    assert ids(trikuan("export", "--game", "kuan", "--public")) == others

    assert trikuan("export", "--format", "svg", "--kind", "fit", "--count", 1).returncode == 0
    assert len(list((tmp_path / "trikuan-svg").iterdir())) == 2


def test_a_file_named_csv_holds_csv(trikuan, bare_store, tmp_path):
    bare_store.add(SAMPLES, Pool.OPEN)
    assert trikuan("export", "--out", "all.CSV").returncode == 0
    assert (tmp_path / "all.CSV").read_text().startswith('"id","game"')
