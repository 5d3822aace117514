# Sourced by the other scripts: the system packages that Gemfall needs, and how to get them.
# Messages go to standard error, so that the game's own output can be piped.
# shellcheck shell=bash disable=SC2034

BUILD_PACKAGES=(build-essential pkg-config libasound2-dev libudev-dev libwayland-dev
    libxkbcommon-dev libfontconfig-dev)
RUN_PACKAGES=(libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 libvulkan1
    mesa-vulkan-drivers libegl1 libgl1-mesa-dri)
TEST_PACKAGES=(xvfb xdotool x11-xkb-utils imagemagick fonts-noto-cjk)

# Fails, with advice, when Rust is not installed.
require_cargo() {
    command -v cargo >/dev/null && return
    echo "cargo is not on PATH. Install Rust 1.95 or later, for example with rustup." >&2
    return 1
}

# Prints those of the named packages that no installed package is or provides.
missing_packages() {
    local installed package
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides}\n' |
        sed -n 's/^installed //p' | tr -s ', ' '\n')
    for package in "$@"; do
        grep -qxF -- "$package" <<<"$installed" || echo "$package"
    done
}

# Installs those of the named Debian packages that are missing. Other systems only get a note.
install_packages() {
    [[ -z ${GEMFALL_SKIP_PACKAGES:-} ]] || return 0
    case $(uname -s) in
    Darwin)
        echo "Gemfall needs the Xcode command line tools (xcode-select --install)." >&2
        return
        ;;
    MINGW* | MSYS* | CYGWIN*)
        echo "Gemfall needs the Visual Studio C++ build tools." >&2
        return
        ;;
    esac
    if [[ ! -e /etc/debian_version ]] || ! command -v apt-get >/dev/null; then
        echo "Gemfall needs this system's equivalents of these Debian packages: $*" >&2
        return
    fi

    local missing
    mapfile -t missing < <(missing_packages "$@")
    ((${#missing[@]})) || return 0

    # The timeout waits for a background upgrade to release its lock.
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=120)
    [[ $(id -u) == 0 ]] || apt=(sudo "${apt[@]}")
    if command -v "${apt[0]}" >/dev/null; then
        echo "Installing missing packages: ${missing[*]}" >&2
        # One broken source fails the update, yet the packages may still be there to install.
        "${apt[@]}" update </dev/null >&2 || true
        "${apt[@]}" install -y --no-install-recommends --no-remove "${missing[@]}" \
            </dev/null >&2 && return
    fi
    cat >&2 <<EOF
Could not install the missing packages. As root, run:
    apt-get update && apt-get install ${missing[*]}
Or set GEMFALL_SKIP_PACKAGES=1 to carry on without them.
EOF
    return 1
}
