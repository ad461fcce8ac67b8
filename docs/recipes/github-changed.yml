# The findings in the files that a pull request changes, as alerts of code scanning.
name: Changed records
on: pull_request
permissions:
  actions: read
  contents: read
  security-events: write
jobs:
  lint:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 2
      - uses: OWNER/kifu-tools@main
        with:
          path: ""
      - shell: bash
        run: git diff -z --name-only --diff-filter=d HEAD^ | kifu-lint --against . --null --files-from - --format sarif >kifu.sarif
      - if: ${{ !cancelled() }}
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: kifu.sarif
