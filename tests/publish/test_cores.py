import os
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from camp.publish import cores

EXAMPLES = Path(__file__).parents[2] / "campaigns"

forks = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")


@pytest.fixture(params=[False, pytest.param(True, marks=forks)], ids=["one core", "two cores"])
def has_two(request, monkeypatch):
    monkeypatch.setattr(cores, "can_fork", lambda: request.param)
    return request.param


def test_the_second_job_goes_to_another_process(has_two):
    with cores.aside(os.getpid) as result:
        assert (result() != os.getpid()) == has_two
        assert result() == result()


@pytest.mark.parametrize("count", [0, 1, 500])
def test_every_item_is_done_and_the_order_is_kept(has_two, count):
    assert cores.from_both_ends(str, range(count)) == [str(n) for n in range(count)]


def test_an_error_in_either_job_is_raised_here(has_two):
    with pytest.raises(ZeroDivisionError), cores.aside(lambda: 1 // 0) as result:
        result()
    with pytest.raises(ZeroDivisionError), cores.aside(lambda: time.sleep(600)):
        divmod(1, 0)


@forks
def test_a_job_is_done_here_if_no_process_can_be_started(monkeypatch):
    def refuse():
        raise BlockingIOError

    monkeypatch.setattr(cores, "can_fork", lambda: True)
    monkeypatch.setattr(os, "fork", refuse)
    with cores.aside(os.getpid) as result:
        assert result() == os.getpid()


def test_a_build_can_begin_compiling_before_the_slow_imports():
    script = "import sys, camp.cli.build; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)
    assert {b"jinja2", b"pydantic", b"yaml", b"markdown"} & {*loaded.stdout.split()} == {b"jinja2"}


def test_what_a_dead_process_had_taken_is_done_again(has_two):
    first = os.getpid()

    def double(number):
        if os.getpid() != first and number == 18:
            os._exit(1)
        time.sleep(0.005)
        return 2 * number

    assert cores.from_both_ends(double, range(20)) == list(range(0, 40, 2))


def test_a_process_with_another_thread_does_not_fork():
    stop = threading.Event()
    thread = threading.Thread(target=stop.wait)
    thread.start()
    try:
        assert not cores.can_fork()
    finally:
        stop.set()
        thread.join()


@forks
def test_the_site_is_the_same_on_one_core_and_on_two(tmp_path):
    sites = []
    for has_two in (False, True):
        out = tmp_path / str(has_two)
        script = (
            f"from camp.publish import cores; cores.can_fork = lambda: {has_two}; "
            "from camp.cli import main; main()"
        )
        command = [sys.executable, "-c", script, "build", EXAMPLES / "dust-bowl", "--out", out]
        subprocess.run(command, check=True, capture_output=True)
        sites.append({f.relative_to(out): f.read_bytes() for f in out.rglob("*") if f.is_file()})
    assert len(sites[0]) > 20
    assert sites[0] == sites[1]
