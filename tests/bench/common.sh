# shellcheck shell=bash
# What the benchmark scripts share.

bench=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
dapple=${DAPPLE:-$bench/../../build/dapple}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export LC_ALL=C

# The middle one of the numbers in a file.
median() { jq -s 'sort | .[length / 2 | floor]' "$1"; }

effects() { printf -- '--effect %s ' "$@"; }

# The report on a picture that fills the frame, under further options.
bench_screen() {
  "$dapple" bench --json --frames 30 --mesh screen --surface unlit --set "uTexture=$1" \
    --set uTexture.filter=nearest --samples 1 --size 1920x1080 "${@:2}"
}

time_screen() { bench_screen "$@" | jq .median_ms; }

# How long a command takes. Its own output is dropped.
milliseconds() {
  local start=${EPOCHREALTIME/./}
  "$@" >/dev/null || return
  echo $(((${EPOCHREALTIME/./} - start) / 1000))
}
