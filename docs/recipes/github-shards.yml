# A very large archive over four machines, with the findings joined into one file.
name: Whole archive
on: workflow_dispatch
permissions:
  actions: read
  contents: read
jobs:
  shard:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        part: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v6
      - uses: OWNER/kifu-tools@main
        with:
          path: ""
      - env:
          PART: ${{ matrix.part }}
        run: kifu-lint --format jsonl --shard "$PART/4" games >"part-$PART.jsonl"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: part-${{ matrix.part }}
          path: part-*.jsonl
  join:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: sort part-*.jsonl >findings.jsonl
      - uses: actions/upload-artifact@v7
        with:
          name: findings
          path: findings.jsonl
