#!/usr/bin/env bash
# Cross-builds unpatched projects and runs their own tests, for each target that a project's script
# names on its line "# Targets:". `./build.sh projects` sets it up.
#
# usage: projects.sh [PROJECT]...
set -euo pipefail
cd "$(dirname "$0")/../tests/projects/unpatched"

(($#)) || set -- *.sh
failures=0
for project in "${@%.sh}"; do
    [[ -f $project.sh ]] || { echo "error: there is no $PWD/$project.sh" >&2 && exit 2; }
    read -ra targets < <(sed -n 's/^# Targets: //p' "$project.sh")
    for target in "${targets[@]}"; do
        SECONDS=0 result=passed
        bash "$project.sh" "$target" >&2 || { result=FAILED && failures=$((failures + 1)); }
        printf '%-12s %-20s %s in %d s\n' "$project" "$target" "$result" "$SECONDS"
    done
done
((failures == 0))
