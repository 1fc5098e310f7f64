# Builds what a release hands out, and keeps it with the run. It publishes nothing.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.target }}
    runs-on: ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
          - { runner: macos-15, target: aarch64-apple-darwin }
          - { runner: windows-2025, target: x86_64-pc-windows-msvc }
    env:
      # A school's computers may lack the Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - name: Keep the line endings of the lessons
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          maturin-version: v1.16.0
          target: ${{ matrix.target }}
          # Built against an old glibc, it runs on old Linux systems too.
          manylinux: "2014"
          working-directory: .ci/wheel
          args: --release --out ../../dist
      - name: Try the wheel
        run: .ci/try-wheel dist
      - name: Pack the same binary for those without Python
        env:
          NAME: explain-${{ matrix.target }}
        run: |
          python -m zipfile --extract dist/*.whl wheel
          mkdir "$NAME"
          cp wheel/*.data/scripts/explain* LICENSE README.md "$NAME"
          chmod +x "$NAME"/explain*
          if [[ $RUNNER_OS == Windows ]]; then
            python -m zipfile --create "dist/$NAME.zip" "$NAME"
          else
            tar -czf "dist/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist
          if-no-files-found: error
      # They are the same on every system, so one makes them.
      - name: Write the kits
        if: matrix.target == 'x86_64-unknown-linux-gnu'
        run: .ci/build-kits explain-x86_64-unknown-linux-gnu/explain kits
      - uses: actions/upload-artifact@v7
        if: matrix.target == 'x86_64-unknown-linux-gnu'
        with:
          name: kits
          path: kits
          if-no-files-found: error
