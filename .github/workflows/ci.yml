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
        include:
          # A Linux build needs a C library as new as its builder's, so the container fixes that.
          - os: ubuntu-latest
            container: python:3.11-bookworm
          - os: windows-latest
          - os: macos-latest
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        if: runner.os == 'Linux'
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - uses: actions/setup-python@v5
        if: runner.os != 'Linux'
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
