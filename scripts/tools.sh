# shellcheck shell=bash
# Sourced by the other scripts. Puts Rust with the wasm target, Trunk, wasm-opt and wasm-bindgen on the PATH.
# The user's own tools come first; whatever is missing is fetched into .tools, which git ignores.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
tools=$PWD/.tools
export PATH=$tools/cargo/bin:$tools/trunk/bin:$tools/binaryen/bin:$tools/rust/bin:$PATH

oldest_rust=1.95.0
pinned_rust=1.96.0
pinned_trunk=0.21.14
pinned_binaryen=121
# Must equal the version of the wasm-bindgen crate in Cargo.toml.
pinned_bindgen=0.2.132
wasm=wasm32-unknown-unknown

has() { command -v "$1" >/dev/null; }
say() { echo "fieldtag: $*" >&2; }
fail() { say "$*" && exit 1; }

# Installs conda-forge packages into one folder of .tools, with whichever conda client there is.
from_conda() {
  local folder=$1 client
  shift
  for client in micromamba mamba conda; do
    if has $client; then
      say "fetching $* into .tools/$folder"
      $client create --yes --quiet --prefix "$tools/$folder" --override-channels --channel conda-forge "$@" >&2
      hash -r
      return
    fi
  done
  return 1
}

# Installs Python packages into .tools/python and puts it on the PATH.
from_pypi() {
  [ -x "$tools/python/bin/pip" ] || python3 -m venv "$tools/python" || fail "Python 3.11 or later, with venv, is missing."
  export PATH=$tools/python/bin:$PATH
  pip install --quiet "$@"
}

# Finds Chromium, and installs what drives it.
prepare_browser() {
  export PATH=$tools/node/bin:$PATH
  has npm || from_conda node nodejs=22 || fail "Node.js 20 or later is missing. The browser tests need it."
  if [ -z "${CHROMIUM:-}" ]; then
    CHROMIUM=$(command -v chromium chromium-browser google-chrome | head -n 1 || true)
    [ -n "$CHROMIUM" ] || fail "Chromium is missing. Install it, or set CHROMIUM to the path of Chromium or Chrome."
  fi
  export CHROMIUM
  npm ci --no-audit --no-fund --loglevel error
}

rust_is_recent() {
  has cargo && printf '%s\n' $oldest_rust "$(rustc --version | cut -d' ' -f2)" | sort --version-sort --check=quiet
}

rust_has_wasm() { [ -d "$(rustc --print target-libdir --target $wasm)" ]; }

if ! rust_is_recent || ! { rust_has_wasm || { has rustup && rustup target add $wasm; }; }; then
  from_conda rust rust=$pinned_rust rust-std-$wasm=$pinned_rust ||
    fail "Rust $oldest_rust or later with the $wasm target is missing. Install it from https://rustup.rs," \
      "or install micromamba and this script will fetch it."
fi

has cc || fail "A C compiler (cc) is missing. Install your system's build tools, such as Debian's build-essential."

has trunk || from_conda trunk trunk=$pinned_trunk ||
  cargo install trunk --version $pinned_trunk --locked --root "$tools/cargo"

# Older ones cannot read today's Rust output. Where there is no conda client, Trunk downloads its own.
wasm_opt_version=$(wasm-opt --version 2>/dev/null | cut -d' ' -f3 || true)
if [ "${wasm_opt_version:-0}" -lt $pinned_binaryen ]; then
  from_conda binaryen binaryen=$pinned_binaryen || ! has wasm-opt ||
    fail "wasm-opt is older than version $pinned_binaryen. Update binaryen, or take it off the PATH."
fi

if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $pinned_bindgen" ]; then
  say "building wasm-bindgen $pinned_bindgen into .tools/cargo"
  # Most of the crate is a test runner, so only what reads and writes wasm is optimised.
  optimised=(--config=profile.release.package.{walrus,wasmparser,wasm-encoder,wasm-bindgen-cli-support}.opt-level=1)
  cargo install wasm-bindgen-cli --version $pinned_bindgen --locked --root "$tools/cargo" --bin wasm-bindgen \
    --config=profile.release.opt-level=0 "${optimised[@]}"
fi
hash -r
