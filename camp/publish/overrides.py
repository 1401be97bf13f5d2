"""The templates of one campaign's pages: those in its `templates/` folder, and then camp's."""

import os
import traceback
from collections.abc import Callable, Mapping
from pathlib import Path, PurePath, PurePosixPath
from typing import Any

import jinja2
from jinja2.loaders import split_template_path
from jinja2.sandbox import SandboxedEnvironment
from pydantic import BaseModel

from camp.engine.campaign import Campaign
from camp.engine.game import Game
from camp.engine.key import Key
from camp.files.dispatches import MOST_PICTURE_BYTES
from camp.files.folder import Folder
from camp.files.problems import FilesError, Mark, Problem, Problems, nearest, quoted
from camp.files.rendering import environment, new_environment
from camp.files.source import read_source

TEMPLATES = "templates"
ORIGINAL = "camp"
"""`camp/site/base.html` is always camp's own, so that an override can extend it."""


class OverrideError(FilesError):
    """A fault in one campaign's templates, when a site may have several campaigns."""

    def __init__(self, campaign: Campaign, problems: list[Problem]) -> None:
        super().__init__(problems)
        self.campaign = campaign


class Templates:
    """Renders one campaign's pages. `own` loads its templates if it has any, and `stock` camp's."""

    def __init__(self, campaign: Campaign | None = None, *, own: bool = True) -> None:
        self.jinja = environment(campaign.game.templates if campaign else None)
        assert self.jinja.loader
        self.stock: jinja2.BaseLoader = self.jinja.loader
        self.loader = self.stock
        self.own = None
        if campaign and own and os.path.lexists(campaign.folder.root / TEMPLATES):
            self.own = _CampaignLoader(campaign)
            originals = jinja2.PrefixLoader({ORIGINAL: self.stock})
            self.loader = jinja2.ChoiceLoader([self.own, self.stock, originals])
            self.jinja = new_environment(_Sandbox, self.loader)

    def overrides(self, name: str) -> bool:
        return bool(self.own and self.own.find(name))

    def render(self, name: str, context: Mapping[str, Any]) -> bytes:
        try:
            return self.jinja.get_template(name).render(context).encode(errors="replace")
        except OverrideError:
            raise
        except Exception as error:
            if self.own and (problem := self.own.locate(error)):
                raise OverrideError(self.own.campaign, [problem]) from None
            raise

    def file(self, name: str) -> bytes:
        """A stylesheet, script or picture, as it is."""
        if self.own and (content := self.own.file(name)) is not None:
            return content
        return self.loader.get_source(self.jinja, name)[0].encode()

    def warn_of_unused(self) -> None:
        """Warn of each file in templates/ that no page used, as it may be in the wrong place."""
        if not self.own:
            return
        known = self.stock.list_templates()
        for name in self.own.list_templates():
            if name not in self.own.used and name not in known:
                namesakes = (k for k in known if PurePosixPath(k).name == PurePosixPath(name).name)
                meant = next(namesakes, None) or nearest(name, known, cutoff=0.8)
                hint = f"; did you mean {TEMPLATES}/{meant}?" if meant else ""
                self.own.campaign.problems.warn(f"{TEMPLATES}/{name}", f"no page uses this{hint}")


class _Sandbox(SandboxedEnvironment):
    """Jinja's sandbox, which also refuses the public attributes of ours that lead to the disk."""

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        return (
            super().is_safe_attribute(obj, attr, value)
            and not isinstance(value, PurePath | Folder | Key)
            and not (isinstance(obj, BaseModel) and attr in dir(BaseModel))
            and not (isinstance(obj, Game) and attr == "commands")
        )


class _CampaignLoader(jinja2.BaseLoader):
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.root = campaign.folder.root.resolve() / TEMPLATES
        self.used: set[str] = set()
        self.compiled: dict[str, str] = {}
        """Each template's name, by the file name that a traceback gives."""

    def list_templates(self) -> list[str]:
        files = [] if self.root.is_symlink() else self.root.rglob("*")
        names = (file.relative_to(self.root).as_posix() for file in files if file.is_file())
        return sorted(name for name in names if "/." not in f"/{name}" and name[-1] != "~")

    def find(self, name: str) -> Path | None:
        file = self.root.joinpath(*split_template_path(name))
        if not Path(os.path.realpath(file)).is_relative_to(self.root):
            inward = [*reversed(file.relative_to(self.root.parent).parents), Path(TEMPLATES, name)]
            link = next((p for p in inward if (self.root.parent / p).is_symlink()), inward[-1])
            raise self._fault(link, "this is a link to outside templates/; use a real file")
        return file if file.is_file() else None

    def file(self, name: str) -> bytes | None:
        if name != "/".join(split_template_path(name)):
            raise jinja2.TemplateNotFound(name)
        if not (file := self.find(name)):
            return None
        self.used.add(name)
        if file.stat().st_size > MOST_PICTURE_BYTES:
            raise self._fault(Path(TEMPLATES, name), "this is larger than the limit of 10 MB")
        return file.read_bytes()

    def get_source(
        self, environment: jinja2.Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        if not (file := self.find(template)):
            raise jinja2.TemplateNotFound(template)
        problems = Problems()
        source = read_source(file, f"{TEMPLATES}/{template}", problems)
        if not source:
            raise OverrideError(self.campaign, problems.errors)
        self.campaign.problems.extend(problems)
        self.used.add(template)
        self.compiled[str(file)] = template
        return source.text, str(file), lambda: True

    def locate(self, error: Exception) -> Problem | None:
        """The last line of the campaign's own that led to `error`. Jinja's tracebacks name them."""
        frames = [
            (self.compiled[frame.f_code.co_filename], line)
            for frame, line in traceback.walk_tb(error.__traceback__)
            if frame.f_code.co_filename in self.compiled
        ]
        message = _explain(error)
        if not frames and self.compiled:
            # One of camp's templates may have missed a macro that an override left out.
            named = (name for name in self.compiled.values() if name in message)
            frames = [(next(named, [*self.compiled.values()][-1]), 1)]
        if not frames:
            return None
        name, line = frames[-1]
        return Problem(f"{TEMPLATES}/{name}", Mark(line), "error", message)

    def _fault(self, path: Path, message: str) -> OverrideError:
        return OverrideError(self.campaign, [Problem(path.as_posix(), Mark(), "error", message)])


def _explain(error: Exception) -> str:
    match error:
        case RecursionError():
            return f"this uses itself; to build on camp's own, put {ORIGINAL}/ before its name"
        case jinja2.TemplateNotFound():
            return f"there is no template or asset {quoted(str(error.name))}"
        case jinja2.TemplateError():
            return str(error.message)
    return f"{type(error).__name__}: {error}"
