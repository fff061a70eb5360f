import asyncio
import os
from contextlib import asynccontextmanager

from rigs.rig import until
from slu_stream.daemon.swap.watch import Watch
from tests.daemon.parts import running


@asynccontextmanager
async def watching(path, during_load=lambda: None):
    """Yields the watch and the contents that it offered. `bad` is refused."""
    offered, watch = [], Watch([path], poll_seconds=0.005)

    async def load():
        during_load()
        offered.append(path.read_text() if path.exists() else "missing")
        return offered[-1] not in ("bad", "missing")

    async with running(watch.run(load)):
        await asyncio.sleep(0.05)
        yield watch, offered


async def test_a_copy_in_place_that_keeps_size_and_time(tmp_path):
    (file := tmp_path / "m").write_text("one")
    before = file.stat()
    async with watching(file) as (_, offered):
        with file.open("r+") as opened:
            opened.write("two")
        os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
        assert await until(lambda: offered) == ["two"]


async def test_a_folder_symlink_flipped_as_kubernetes_does(tmp_path):
    for name in ("one", "two"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "m").write_text(name)
    (tmp_path / "..data").symlink_to("one")
    (file := tmp_path / "m").symlink_to("..data/m")
    async with watching(file) as (_, offered):
        (tmp_path / "..new").symlink_to("two")
        (tmp_path / "..new").replace(tmp_path / "..data")
        assert await until(lambda: offered) == ["two"]


async def test_only_new_content_is_offered_and_a_refused_one_again_only_on_a_nudge(tmp_path):
    (file := tmp_path / "m").write_text("one")

    async def rename_over(content):
        (tmp_path / "new").write_text(content)
        (tmp_path / "new").replace(file)
        await asyncio.sleep(0.1)

    async with watching(file) as (watch, offered):
        await rename_over("one")
        watch.nudge()
        await asyncio.sleep(0.3)  # a change in the midst of the nudge's look is offered twice
        await rename_over("bad")
        await until(lambda: offered)
        await asyncio.sleep(0.1)
        assert offered == ["bad"]
        watch.nudge()
        await until(lambda: len(offered) == 2)
        await rename_over("one")  # which is still being served
        file.unlink()
        await until(lambda: len(offered) == 3)
        await rename_over("two")
        await until(lambda: len(offered) == 4)
        assert offered == ["bad", "bad", "missing", "two"]


async def test_a_file_that_changes_under_the_loader_and_then_back_is_loaded_again(tmp_path):
    (file := tmp_path / "m").write_text("one")
    meddling = ["three"]
    async with watching(file, lambda: meddling and file.write_text(meddling.pop())) as (_, offered):
        file.write_text("second")
        await until(lambda: offered)
        file.write_text("second")
        await until(lambda: offered[-1] == "second")
        assert offered[0] == "three"
