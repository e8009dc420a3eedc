# Shared by the scripts: where things are, and installing what is missing. Source it; do not run it.
# shellcheck shell=bash disable=SC2034

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

TARGET=${CARGO_TARGET_DIR:-$PWD/target}
TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/flipshift
WASM=wasm32-unknown-unknown

# Debian's names. The game loads the libraries in the second list when it opens its window.
SERVER_PACKAGES=(build-essential)
WINDOW_PACKAGES=(pkg-config libasound2-dev libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 libvulkan1 mesa-vulkan-drivers)

say() { printf '%s\n' "$*" >&2; }
fail() {
  say "$*"
  exit 1
}
has() { command -v "$1" >/dev/null; }
sha256() { if has sha256sum; then sha256sum "$1"; else shasum -a 256 "$1"; fi; }

need_rust() {
  has cargo || fail "Flipshift is built with Rust. Install it from https://rustup.rs, then run this again."
  local needed found
  needed=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  found=$(rustc --version | cut -d' ' -f2)
  [[ $(printf '%s\n' "$needed" "$found" | sort -V | head -n1) == "$needed" ]] ||
    fail "Flipshift needs Rust $needed or later, and this is $found. Run: rustup update stable"
}

is_debian() { has apt-get && has dpkg-query; }

# Installs the missing ones on Debian and Ubuntu, and names them on any other Linux.
need_packages() {
  if ! is_debian; then
    [[ $(uname) != Linux ]] || say "This needs your distribution's equivalents of these Debian packages: $*"
    return 0
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  say "Installing system packages with apt-get: ${missing[*]}"
  if ((EUID != 0)); then
    has sudo || fail "That needs root. As root, run: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Puts Debian's packages on the path without installing them, which would start their daemons for everyone.
unpack_packages() {
  is_debian || return 0
  local package folder=$TOOLS/unpacked
  PATH+=:$folder/usr/sbin:$folder/usr/bin
  for package in "$@"; do
    [[ ! -e $folder/$package.done ]] || continue
    mkdir -p "$folder"
    if (cd "$folder" && apt-get download -qq "$package" 2>/dev/null && dpkg-deb --extract "$package"_*.deb .); then
      rm "$folder/$package"_*.deb && touch "$folder/$package.done"
    else
      say "The package $package could not be fetched."
    fi
  done
}

# What the tests' made-up internet runs: a relay and a router, and the libraries that those need.
need_internet() {
  need_packages iproute2 nftables curl openssl openssh-client libwrap0
  unpack_packages openssh-server caddy miniupnpd-nftables
  PATH+=:/usr/sbin
}

# Sets up all that the window and browser tests drive. Ubuntu's chromium only installs a snap, which cannot use
# the tests' temporary folders, and it has no firefox-esr.
need_screens() {
  local browsers=(chromium firefox-esr webkit2gtk-driver)
  ! grep -qi ubuntu /etc/os-release 2>/dev/null || browsers=()
  need_packages "${SERVER_PACKAGES[@]}" "${WINDOW_PACKAGES[@]}" xvfb xdotool xclip imagemagick poppler-utils \
    libegl1 libgles2 libgl1-mesa-dri fonts-noto-core fonts-noto-color-emoji fonts-wqy-microhei ${browsers[@]+"${browsers[@]}"}
}

# In its own folder, so that a quick build never replaces the small one that players get.
build_web_for_tests() {
  export FLIPSHIFT_TEST_WEB_DIR=$TARGET/web-quick
  scripts/build-web --quick "$FLIPSHIFT_TEST_WEB_DIR"
}

# Sets WASM_BIN to the folder of a Rust toolchain that can build for browsers.
need_wasm_rust() {
  local fallback=$TOOLS/wasm-rust
  has_wasm() { [[ -d $(rustc --print sysroot)/lib/rustlib/$WASM ]]; }
  if ! has_wasm && [[ ! -d $fallback/lib/rustlib/$WASM ]]; then
    say "Adding Rust's browser target, $WASM."
    if ! rustup target add "$WASM" >&2; then
      has micromamba || fail "Rust's $WASM target is missing. Add it with: rustup target add $WASM"
      say "rustup could not, so a toolchain that has it comes from conda-forge."
      micromamba create -y -q -p "$fallback" -c conda-forge rust=1.96.0 "rust-std-$WASM=1.96.0" >&2
    fi
  fi
  if has_wasm; then WASM_BIN=$(rustc --print sysroot)/bin; else WASM_BIN=$fallback/bin; fi
  # On Windows, the colon after a drive's letter would split the path.
  ! has cygpath || WASM_BIN=$(cygpath --unix "$WASM_BIN")
}

# Cargo for the browser, in a target folder of its own so that it never waits for a desktop build.
# Bitcode is always kept, so quick and fully optimised builds share their dependencies.
wasm_cargo() {
  PATH=$WASM_BIN:$PATH RUSTC=$WASM_BIN/rustc CARGO_TARGET_DIR=$TARGET/wasm \
    CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS=-Cembed-bitcode=yes \
    "$WASM_BIN/cargo" "$1" --locked -p "${WASM_PACKAGE:-flipshift}" --target "$WASM" "${@:2}"
}
