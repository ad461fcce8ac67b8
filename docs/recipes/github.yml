# Annotations on a pull request, and a summary with boards. OWNER is the account that hosts your copy of kifu tools.
name: Records
on: [push, pull_request]
permissions:
  actions: read
  contents: read
jobs:
  lint:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: OWNER/kifu-tools@main
        with:
          path: games
