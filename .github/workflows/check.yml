# On a pull request or a push to main, lints and tests Gemfall on Linux, Windows and macOS.
name: Check

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

# A new push makes a pull request's running check pointless. Those on main fill the cache.
concurrency:
  group: check-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95"
  # .ci/run would otherwise build outside the folder that is cached.
  CARGO_TARGET_DIR: target

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu, windows, macos]
    runs-on: ${{ matrix.os }}-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: >-
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
          --component clippy,rustfmt
      - uses: Swatinem/rust-cache@v2
        with:
          # Bevy's builds are large, and a copy for each pull request would push out main's.
          save-if: ${{ github.ref == 'refs/heads/main' }}
      - run: cargo test --locked --no-default-features
      - if: runner.os == 'Linux'
        run: .ci/run
      # Not --all-features, since `dev` links Bevy in a way that no release does.
      - if: runner.os != 'Linux'
        run: cargo clippy --locked --all-targets --features measure -- -D warnings
      - if: runner.os != 'Linux'
        run: cargo test --locked
      # After .ci/run, which installs the system libraries that Bevy needs.
      - if: runner.os == 'Linux'
        run: cargo doc --locked --no-deps --document-private-items
        env:
          RUSTDOCFLAGS: -D warnings

  fuzz:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - run: >-
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
          --component clippy,rustfmt
      - uses: Swatinem/rust-cache@v2
        with:
          workspaces: fuzz
          save-if: ${{ github.ref == 'refs/heads/main' }}
      - name: Check that the fuzz targets compile
        working-directory: fuzz
        run: |
          cargo fmt --check
          cargo clippy --locked -- -D warnings
