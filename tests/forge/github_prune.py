"""Cut GitHub's API description down to the operations that camp uses.

npm pack @octokit/openapi
python tests/forge/github_prune.py octokit-openapi-*.tgz
"""

import json
import sys
import tarfile
from pathlib import Path

OPERATIONS = {
    "actions/create-workflow-dispatch",
    "actions/get-workflow",
    "actions/list-repo-secrets",
    "actions/list-workflow-runs",
    "issues/create",
    "issues/create-comment",
    "issues/list-comments",
    "issues/list-events",
    "issues/list-for-repo",
    "issues/update",
    "issues/update-comment",
    "pulls/create",
    "pulls/get",
    "pulls/list",
    "pulls/list-review-comments",
    "pulls/list-reviews",
    "pulls/update",
    "repos/create-fork",
    "repos/create-for-authenticated-user",
    "repos/create-in-org",
    "repos/create-pages-site",
    "repos/get",
    "repos/get-collaborator-permission-level",
    "repos/get-pages",
    "repos/list-forks",
    "users/get-authenticated",
    "users/get-by-id",
    "users/get-by-username",
}
PROSE = {"description", "example", "examples", "externalDocs", "summary", "tags", "title"}


def prune(whole):
    components = {}

    def cut(node, names=False):
        """Under `properties` the keys are names, and one may be `title` or `description`."""
        if isinstance(node, list):
            return [cut(item) for item in node]
        if not isinstance(node, dict):
            return node
        if "$ref" in node:
            kind, name = node["$ref"].split("/")[2:]
            if name not in components.setdefault(kind, {}):
                components[kind][name] = None  # A schema may refer to itself.
                components[kind][name] = cut(whole["components"][kind][name])
        return {
            key: cut(value, key == "properties" and not names)
            for key, value in node.items()
            if names or not (key in PROSE or key.startswith("x-"))
        }

    paths = {}
    for path, methods in whole["paths"].items():
        for method, operation in methods.items():
            if operation["operationId"] in OPERATIONS:
                paths.setdefault(path, {})[method] = cut(operation)
    return {"openapi": whole["openapi"], "paths": paths, "components": components}


def main(archive):
    with tarfile.open(archive) as package:
        whole = json.load(package.extractfile("package/generated/api.github.com.json"))
        version = json.load(package.extractfile("package/package.json"))["version"]
        licence = package.extractfile("package/LICENSE").read().decode()
    credit = {
        "source": "An excerpt of GitHub's REST API description, from @octokit/openapi",
        "version": version,
        "licence": licence,
    }
    text = json.dumps({"x-credit": credit} | prune(whole), indent=0, separators=(",", ":"))
    Path(__file__).with_name("github_api.json").write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1])
