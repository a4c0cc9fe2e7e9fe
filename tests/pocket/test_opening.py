"""The pocket calls its data damaged, and advises clearing it, only when it is."""

import asyncio
import shutil

import pytest

from ricordo.engine.errors import RicordoError
from ricordo.pocket.app import Pocket
from tests.released.test_released import RELEASES

OLD_DATABASE = RELEASES[0] / "ricordo.sqlite3"


def opened(file):
    return asyncio.run(Pocket(str(file)).open(new_job=None, bot_pause=None))


@pytest.mark.parametrize("kept", [slice(1, None), slice(5000)], ids=["no head", "cut short"])
def test_a_damaged_file_is_unreadable(tmp_path, kept):
    file = tmp_path / "ricordo.sqlite3"
    file.write_bytes(OLD_DATABASE.read_bytes()[kept])
    assert opened(file) == "unreadable"


def test_a_whole_file_that_cannot_be_used_just_now_is_not_called_damaged(tmp_path):
    file = shutil.copyfile(OLD_DATABASE, tmp_path / "ricordo.sqlite3")
    (tmp_path / "ricordo.sqlite3-wal").mkdir()
    with pytest.raises(RicordoError, match=r"unable to open|disk I/O error"):
        opened(file)
