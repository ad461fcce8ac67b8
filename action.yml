name: kifu-lint
description: Check Go and shogi records, with annotations and a job summary
inputs:
  path:
    description: Files, folders or archives to check, one a line
    default: "."
  args:
    description: Rule, baseline and input options, with blanks between, such as "--fail-on warning"
    default: ""
  package:
    description: The path or URL of a released Linux archive, or of the zip on Windows. Without it, the tools are built and cached
    default: ""
  sha256:
    description: The SHA-256 that the package must have
    default: ""
outputs:
  bin:
    description: The folder of the tools, which is also put on the PATH of later steps
    value: ${{ steps.install.outputs.bin }}
runs:
  using: composite
  steps:
    - id: build
      if: inputs.package == ''
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/scripts/github-action" key
    - id: cache
      if: inputs.package == ''
      uses: actions/cache/restore@v5
      with:
        key: ${{ steps.build.outputs.key }}
        path: ${{ steps.build.outputs.folder }}
    - id: install
      shell: bash
      env:
        KIFU_PACKAGE: ${{ inputs.package }}
        KIFU_PACKAGE_SHA256: ${{ inputs.sha256 }}
      run: bash "$GITHUB_ACTION_PATH/scripts/github-action" install
    # Saved now, because a finding fails the job, and a job that fails saves no cache at its end.
    - if: inputs.package == '' && steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        key: ${{ steps.build.outputs.key }}
        path: ${{ steps.build.outputs.folder }}
    - shell: bash
      env:
        KIFU_BIN: ${{ steps.install.outputs.bin }}
        KIFU_PATH: ${{ inputs.path }}
        KIFU_ARGS: ${{ inputs.args }}
      run: bash "$GITHUB_ACTION_PATH/scripts/github-action" lint
