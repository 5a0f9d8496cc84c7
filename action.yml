name: bqconform
description: Run the BigQuery conformance suite on an emulator, and fail on regressions
branding:
  icon: check-circle
  color: blue

inputs:
  engine:
    description: A value of --engine, such as mine=http://127.0.0.1:9050 or a name in the configuration. One a line for several.
    required: true
  baseline:
    description: The file of known failures. Without one, any failure fails the step.
  config:
    description: The configuration file, if it is not bqconform.yaml.
  project:
    description: The project id that jobs run in.
  only:
    description: Globs over case ids and features, one a line.
  paths:
    description: Case files and folders to run in place of the corpus, one a line.
  shard:
    description: The part of the cases to run, as I/N.
  jobs:
    description: How many cases run at a time.
  timeout:
    description: The deadline of each case, such as 30s.
  out:
    description: The folder for results.json, index.html, junit.xml and the badges.
    default: bqconform-out

outputs:
  status:
    description: 0 nothing unexpected; 1 differences; 2 bad usage; 3 the run could not be trusted.
    value: ${{ steps.run.outputs.status }}

runs:
  using: composite
  steps:
    # The job's own Go fetches the toolchain that this build needs, so later steps keep the version that they had.
    - name: Build bqconform
      shell: bash
      env:
        CGO_ENABLED: "0"
        GOTOOLCHAIN: auto
        GOWORK: "off"
        RELEASE: ${{ github.action_ref }}
      run: go build -C "$GITHUB_ACTION_PATH" -ldflags "-X main.release=$RELEASE" -o "$RUNNER_TEMP/bqconform/" ./cmd/bqconform
    - name: Run the suite
      id: run
      shell: bash
      env:
        INPUT_ENGINE: ${{ inputs.engine }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_PROJECT: ${{ inputs.project }}
        INPUT_ONLY: ${{ inputs.only }}
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_SHARD: ${{ inputs.shard }}
        INPUT_JOBS: ${{ inputs.jobs }}
        INPUT_TIMEOUT: ${{ inputs.timeout }}
        INPUT_OUT: ${{ inputs.out }}
      run: bash "$GITHUB_ACTION_PATH/.github/action.sh" "$RUNNER_TEMP/bqconform/bqconform"
