"""Reading a database that another program has open."""

import sqlite3
from contextlib import closing
from pathlib import Path

from mextrain.store import damage


def test_a_file_is_still_read_if_its_log_comes_just_after_it_was_looked_for(tmp_path, monkeypatch):
    path, found = tmp_path / "busy.db", []
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.executescript("CREATE TABLE t (n); INSERT INTO t VALUES (7); PRAGMA journal_mode=WAL")

        def write_and_say_no(log):
            other.execute("INSERT INTO t VALUES (8)")
            return False

        with monkeypatch.context() as patch:
            patch.setattr(Path, "exists", write_and_say_no)
            damage.look(path, lambda db: found.extend(db.execute("SELECT n FROM t")))
    assert found == [(7,)]
