"""`camp serve`, as a real process on a port of its own."""

import re
import socket
import subprocess
import sys
import threading

import httpx
import pytest


@pytest.fixture
def served(played):
    """The process, and a client for it."""
    played.write("drafts/plan.yaml", "surprise")
    command = [sys.executable, "-m", "camp", "serve", "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, cwd=played.folder, encoding="utf-8", **pipes) as process:
        watchdog = threading.Timer(120, process.kill)  # so that a fault fails, and does not hang
        watchdog.start()
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", wait_for(process, "Serving"))[0]
            with httpx.Client(base_url=address, trust_env=False, timeout=60) as client:
                yield process, client
        finally:
            watchdog.cancel()
            process.kill()


def wait_for(process, words):
    said = ""
    while words not in said:
        line = process.stdout.readline()
        assert line, said
        said += line
    return said


@pytest.mark.slow
def test_it_serves_the_site_and_nothing_else(played, served):
    _, client = served
    assert "The Route 9 War" in client.get("/?from=chat").text
    assert client.get("/route-9").headers["location"] == "/route-9/"
    assert client.get("/route-9/assets/site/style.css").headers["content-type"][:8] == "text/css"
    for path in ("drafts/plan.yaml", "route-9/drafts/plan.yaml", "%2e%2e/route-9/campaign.yaml"):
        assert client.get(path).status_code == 404
    assert client.get("/", headers={"Host": "club.example"}).status_code == 403
    assert not (played.folder / "site").exists()


@pytest.mark.slow
def test_it_keeps_the_last_good_site_until_a_fault_is_mended(played, served):
    process, client = served
    config = played.read("campaign.yaml").replace("The Route 9 War", "Another War")

    def save(text):
        played.write(".saving", text).replace(played.folder / "campaign.yaml")

    save(config.replace("weeks: 6", "weeks: six"))
    assert "campaign.yaml:12:" in wait_for(process, "last good site")
    assert "The Route 9 War" in client.get("/route-9/").text
    save(config)
    wait_for(process, "Rebuilt")
    assert "Another War" in client.get("/route-9/").text


def test_a_port_in_use_is_a_wrong_call(played):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = played.run("serve", "--port", taken.getsockname()[1], status=2)
    assert "choose another --port" in result.stderr


def test_it_does_not_start_on_a_broken_campaign(played):
    played.edit("campaign.yaml", "weeks: 6", "weeks: six")
    assert played.run("serve", "--port", 0, status=1).stderr.startswith("campaign.yaml:12:")
