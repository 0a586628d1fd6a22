import pytest

from puzzles.errors import InputError
from puzzles.files import decode, read_text, replacing, write_file


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "latin-1"]
)
def test_text_in_any_common_encoding(encoding):
    assert decode("café\r\nnoir\r".encode(encoding)) == "café\nnoir\n"


def test_unreadable_and_oversized_files(tmp_path):
    with pytest.raises(InputError, match=r"cannot read .*absent: No such file"):
        read_text(tmp_path / "absent")
    write_file(tmp_path / "long", "12345")
    with pytest.raises(InputError, match="limit of 4 bytes"):
        read_text(tmp_path / "long", max_bytes=4)


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path):
    def write_half():
        with replacing(tmp_path / "book") as stream:
            stream.write(b"half")
            raise KeyboardInterrupt

    write_file(tmp_path / "book", "whole")
    with pytest.raises(KeyboardInterrupt):
        write_half()
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"book": "whole"}


def test_an_unwritable_place_is_named(tmp_path):
    with pytest.raises(InputError, match=r"cannot write .*absent/book"):
        write_file(tmp_path / "absent" / "book", "text")
