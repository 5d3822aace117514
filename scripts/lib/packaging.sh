# Sourced by the packaging scripts: what the packages for Linux, Windows and macOS share.
# It keeps to bash 3.2, which is macOS's, and to tools that Git Bash has.
# shellcheck shell=bash disable=SC2034

# Fails unless every named program is on PATH.
require_tools() {
    local tool
    for tool in "$@"; do
        command -v "$tool" >/dev/null || { echo "Packaging needs $tool." >&2; return 1; }
    done
}

# Adds Rust's standard library for the named targets. Without rustup, Cargo says what is missing.
add_targets() {
    if command -v rustup >/dev/null; then rustup target add "$@"; fi
}

# Sets $version, Cargo's $target_dir and $work, a folder that is removed on exit, and makes dist/.
# Like the rest, it runs in the project's root.
start_packaging() {
    version=$(cargo pkgid | sed 's/.*[#@]//')
    # The second expression turns the separators of a Windows path, doubled in JSON, into slashes.
    target_dir=$(cargo metadata --no-deps --format-version 1 |
        sed -e 's/.*"target_directory":"\([^"]*\)".*/\1/' -e 's|\\\\|/|g')
    umask 022
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    mkdir -p dist
}

# Makes the folder of an archive, with the manual and the licences in it.
stage_documents() {
    mkdir -p "$1"
    cp -R README.md CONTRIBUTING.md docs LICENSE-MIT LICENSE-APACHE "$1"
    scripts/licenses "$1/THIRD-PARTY-LICENSES.txt"
}

# Writes standard input to a file, creating its folder.
put() { mkdir -p "${1%/*}" && cat >"$1"; }

# Prints a template with each @NAME@ replaced: fill FILE NAME VALUE [NAME VALUE]...
fill() {
    local text
    text=$(<"$1")
    while shift && (($#)); do
        text=${text//"@$1@"/"$2"}
        shift
    done
    printf '%s\n' "$text"
}
