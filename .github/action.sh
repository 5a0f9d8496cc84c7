#!/usr/bin/env bash
# The body of action.yml. Its argument is the bqconform program, and the action's inputs are in the environment.
set -euo pipefail

args=()

# add PREFIX TEXT makes an argument of each line of the text that is not blank.
add() {
	local line
	while read -r line; do
		if [ -n "$line" ]; then args+=("$1$line"); fi
	done <<<"${2//$'\r'/}"
}

add --engine= "${INPUT_ENGINE-}"
if [ ${#args[@]} -eq 0 ]; then
	# GitHub does not enforce a required input, and a run on the reference would pass.
	echo "::error::The input 'engine' is empty: name the engine to test"
	exit 2
fi
out=${INPUT_OUT:-bqconform-out}
add --baseline= "${INPUT_BASELINE-}"
add --config= "${INPUT_CONFIG-}"
add --project= "${INPUT_PROJECT-}"
add --only= "${INPUT_ONLY-}"
add --shard= "${INPUT_SHARD-}"
add --jobs= "${INPUT_JOBS-}"
add --timeout= "${INPUT_TIMEOUT-}"
args+=("--out=$out" --)
add "" "${INPUT_PATHS-}"

rm -f -- "$out/summary.md" # an earlier step's
status=0
"$1" run "${args[@]}" || status=$?

if [ -f "$out/summary.md" ]; then cat -- "$out/summary.md" >>"$GITHUB_STEP_SUMMARY"; fi
echo "status=$status" >>"$GITHUB_OUTPUT"
exit "$status"
