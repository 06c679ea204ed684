name: dejabug review
description: Check a pull request for weakened tests, overfitted fixes and undone proven fixes. Needs no token.
branding:
  icon: check-circle
  color: green

inputs:
  base:
    description: What the branch goes into. By default the pull request's target, or the commit before a push.
    default: ${{ github.event.merge_group.base_sha || (github.event_name == 'push' && github.event.before) || '' }}
  cmd:
    description: A test command to prove the branch with. Without one, no code of the branch runs.
    default: ""
  setup:
    description: A command that installs or builds, on the base and on the branch, before the test command.
    default: ""
  sarif-file:
    description: Also write the findings to this file as SARIF.
    default: ""
  working-directory:
    description: The project's folder.
    default: .

outputs:
  status:
    description: One of clean, warned and failed.
    value: ${{ steps.review.outputs.status }}

runs:
  using: composite
  steps:
    - id: review
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      # Inputs reach the script as variables. Expanded in its text, a branch's name could run as code.
      env:
        DEJABUG_BASE: ${{ inputs.base }}
        DEJABUG_CMD: ${{ inputs.cmd }}
        DEJABUG_SETUP: ${{ inputs.setup }}
        DEJABUG_SARIF: ${{ inputs.sarif-file }}
      run: |
        args=(review --head HEAD --format github)
        # The first push of a branch has only zeros for the commit before it.
        if [[ ! $DEJABUG_BASE =~ ^0*$ ]]; then args+=(--base "$DEJABUG_BASE"); fi
        if [[ -n $DEJABUG_CMD ]]; then args+=(--cmd "$DEJABUG_CMD"); fi
        if [[ -n $DEJABUG_SETUP ]]; then args+=(--setup "$DEJABUG_SETUP"); fi
        if [[ -n $DEJABUG_SARIF ]]; then args+=(--sarif "$DEJABUG_SARIF"); fi
        node "$GITHUB_ACTION_PATH/dist/cli.js" "${args[@]}"
