import contextlib
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path

import click
import watchfiles

from camp.cli.build import (
    campaign_folders,
    directories_argument,
    engine_option,
    engine_or_none,
    page_count,
    site_files,
)
from camp.cli.printing import say
from camp.files.problems import CallError, CampError, FilesError, printable
from camp.publish.browser import Engine
from camp.publish.preview import Preview


@click.command()
@directories_argument
@engine_option
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    help="The port to listen on; 0 takes any that is free.",
)
def serve(directories: tuple[Path, ...], engine: bool, port: int) -> None:
    """Preview the site on this computer, rebuilding it as files change. Ctrl+C stops it."""
    folders = campaign_folders(directories)
    try:
        server = Preview(port, {})
    except OSError as error:
        raise CallError(f"port {port}: {error.strerror}; choose another --port") from None
    with server, contextlib.suppress(KeyboardInterrupt):
        changes = _changes([folder for folder in folders if folder.is_dir()])
        bundled = engine_or_none() if engine else None
        server.show(files := site_files(folders, bundled, is_preview=True))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            say(f"Serving {page_count(files)} at {server.address} (Ctrl+C stops it).")
            for _ in changes:
                _rebuild(server, folders, bundled)
        finally:
            server.shutdown()


def _changes(folders: Sequence[Path]) -> Iterator[object]:
    """Each batch of changes. Watching starts at once, so none in the first build is missed."""
    roots = [folder.resolve() for folder in folders]

    def matters(_: watchfiles.Change, path: str) -> bool:
        inside = (Path(path).relative_to(r).parts for r in roots if Path(path).is_relative_to(r))
        return any(
            parts and parts[0] != "site" and not any(p[0] == "." for p in parts) for parts in inside
        )

    batches = watchfiles.watch(
        *roots,
        watch_filter=matters,
        debounce=400,
        rust_timeout=200,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    if roots:
        next(batches)
    return filter(None, batches)


def _rebuild(server: Preview, folders: Sequence[Path], engine: Engine | None) -> None:
    try:
        server.show(files := site_files(folders, engine, is_preview=True))
    except (CampError, OSError) as error:
        is_listed = isinstance(error, FilesError)
        problem = str(error) if is_listed else printable(f"camp: error: {error}")
        click.echo(f"{problem}\nStill serving the last good site.", err=True)
    else:
        click.echo(f"Rebuilt {page_count(files)}.", err=True)
