# Set-up that ./run and ./check share.

apt_install() {
  if ! command -v apt-get >/dev/null; then
    echo "Please install these with your package manager, then try again: $*" >&2
    exit 1
  fi
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

make_venv() {
  [ -x "$1/bin/pip" ] && return
  local python
  for python in python3 python3.14 python3.13 python3.12 python3.11; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      "$python" -c 'import ensurepip' 2>/dev/null || apt_install "$python-venv"
      "$python" -m venv --clear "$1"
      return
    fi
  done
  echo "99 needs Python 3.11 or later." >&2
  exit 1
}

# Whether the folder $1 was last installed from the files that follow, as they are now.
is_current() { [ "$(cat "$1/.installed" 2>/dev/null)" = "$(cksum "${@:2}")" ]; }
mark_current() { cksum "${@:2}" >"$1/.installed"; }
