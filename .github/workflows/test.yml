name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions: {}

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    name: Lint, test and build
    runs-on: ubuntu-24.04 # this image comes with conda
    timeout-minutes: 45
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: "3.11" # the oldest that camp supports
      - name: Install micromamba, with which .ci/run gets Gitea and actionlint
        run: >-
          "$CONDA/bin/conda" create --yes --quiet --prefix "$RUNNER_TEMP/mamba"
          --override-channels --channel conda-forge micromamba
      - name: Run the checks
        run: PATH="$PATH:$RUNNER_TEMP/mamba/bin" .ci/run
