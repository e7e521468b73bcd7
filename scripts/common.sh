# Sourced by the other scripts. They run from the top of the checkout, on Debian or Ubuntu.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$PWD/target}"
WINDOWS=x86_64-pc-windows-gnu

fail() {
    echo "$0: $*" >&2
    exit 1
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# Installs those of the named packages that are missing.
need() {
    command -v dpkg-query >/dev/null || { echo "not Debian or Ubuntu; assuming: $*" && return; }
    local package missing=()
    for package; do
        [ "$(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | sort -u)" = installed ] ||
            missing+=("$package")
    done
    [ ${#missing[@]} = 0 ] && return
    echo "installing: ${missing[*]}"
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends \
        "${missing[@]}" >/dev/null
}

need_x11() {
    need gcc libc6-dev xvfb openbox xdotool x11-utils x11-xkb-utils xkb-data libxcursor1 imagemagick procps
}

need_node() {
    command -v node >/dev/null && command -v npm >/dev/null || need nodejs npm
}

# cross TARGET COMMAND [ARGUMENTS]: cargo for another system.
cross() {
    if rustup target add "$1" 2>/dev/null; then
        cargo "$2" --locked --target "$1" "${@:3}"
    else
        cross_from_source std,panic_abort,panic_unwind "$@"
    fi
}

# cross_from_source CRATES TARGET COMMAND [ARGUMENTS]: the same, and builds these crates of the
# standard library too. Where rustup can't add their source, it is conda-forge's copy.
cross_from_source() {
    local crates=$1 target=$2 command=$3 root=$CARGO_TARGET_DIR/sysroot path=$PATH
    shift 3
    if ! rustup component add rust-src 2>/dev/null; then
        path=$root/bin:$PATH
        if [ ! -d "$root/lib/rustlib/src/rust" ]; then
            command -v micromamba >/dev/null || fail "rustup can't add rust-src, and there is no micromamba"
            micromamba create -q -y --no-deps -p "$root-source" -c conda-forge \
                "rust-src=$(rustc --version | cut -d' ' -f2)"
            mkdir -p "$root"
            cp -r "$(rustc --print sysroot)"/{bin,lib} "$root"
            cp -r "$root-source/lib/rustlib/src" "$root/lib/rustlib"
        fi
    fi
    PATH=$path RUSTC_BOOTSTRAP=1 cargo "$command" --locked --target "$target" "-Zbuild-std=$crates" "$@"
}
