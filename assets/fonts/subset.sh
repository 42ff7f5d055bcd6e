#!/bin/sh
# Cuts the bundled fonts down to the characters that pictures need. Run it after changing
# Chinese text in data/. Needs npm, python3 and pyftsubset (pip install fonttools).
set -eu

fonts=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# subset PACKAGE FAMILY OPTION...
subset() {
    archive=$(npm pack --silent "@expo-google-fonts/$1@0.4.3")
    family=$2
    shift 2
    source="package/600SemiBold/${family}_600SemiBold.ttf"
    tar -xzf "$archive" "$source"
    pyftsubset "$source" --no-hinting --layout-features= --output-file="$fonts/$family.ttf" "$@"
}

find "$fonts/../../data" -type f -exec cat {} + >data.txt
# Level 1 of GB2312, the 3,755 commonest simplified characters, is there for members' names.
python3 >common.txt <<'PYTHON'
import sys
codes = [bytes([row, cell]) for row in range(0xB0, 0xD8) for cell in range(0xA1, 0xFF)]
sys.stdout.buffer.write(b"".join(codes[:3755]).decode("gb2312").encode())
PYTHON
cat data.txt common.txt >simplified.txt

subset inter Inter --unicodes=20-7e,a0-17f,400-45f,2013,2019,2026,2212,2248
subset noto-sans-sc NotoSansSC --text-file=simplified.txt
subset noto-sans-tc NotoSansTC --text-file=data.txt
