#!/usr/bin/env bash
# Times captures from launch to the last file, with a warm shader cache.
# Usage: tests/bench/capture.sh SHADER.frag [PROGRAM]
set -euo pipefail

shader=$1
program=${2:-$(dirname "$0")/../../build/dapple}
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT

# measure TITLE RUNS OPTION...: prints the median of the runs that follow one to warm up.
measure() {
    local title=$1 runs=$2 run start
    shift 2
    for ((run = 0; run <= runs; run++)); do
        start=$(date +%s%N)
        env time -f %M -o "$folder/memory" "$program" render --mesh screen --surface "$shader" \
            --samples 1 --size 1920x1080 "$@"
        ((run == 0)) || echo $((($(date +%s%N) - start) / 1000000))
    done | sort -n >"$folder/times"
    echo "$title: $(sed -n "$(((runs + 1) / 2))p" "$folder/times") ms," \
        "$(($(cat "$folder/memory") / 1024)) MiB"
}

measure "launch to first PNG" 11 -o "$folder/first.png"
measure "60 PNGs" 5 --frames 60 -o "$folder/f%04d.png"
echo "the first frame has $(wc -c <"$folder/first.png") bytes"
