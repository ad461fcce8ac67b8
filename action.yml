name: kifu-lint
description: Check Go and shogi records, with annotations and a job summary
inputs:
  path:
    description: Files, folders or archives to check, one a line
    default: "."
  args:
    description: Rule, baseline and input options, with blanks between, such as "--fail-on warning"
    default: ""
outputs:
  bin:
    description: The folder of the tools, which is also put on the PATH of later steps
    value: ${{ steps.lint.outputs.bin }}
runs:
  using: composite
  steps:
    - id: lint
      shell: bash
      env:
        KIFU_PATH: ${{ inputs.path }}
        KIFU_ARGS: ${{ inputs.args }}
      run: bash "$GITHUB_ACTION_PATH/scripts/github-action"
