name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test-and-build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux build runs only where the C library is at least as new as the builder's.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: packaging/constraints.txt
      - name: Test, lint, build, and play the build in a real window
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test, build, and simulate with the build
        if: runner.os != 'Linux'
        run: |
          python packaging/run.py test
          python packaging/run.py build
          HEXALDRY_DIST=dist python packaging/run.py test tests/window/test_archive.py
      - uses: actions/upload-artifact@v4
        with:
          name: hexaldry-${{ runner.os }}
          path: dist/
          if-no-files-found: error
