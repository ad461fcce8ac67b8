# Builds and tests with Apple's compiler and Homebrew's libraries.
name: macOS
on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
permissions:
  contents: read
jobs:
  test:
    runs-on: macos-15
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Fetch the one header that Homebrew lacks
        uses: actions/checkout@v6
        with:
          repository: kainjow/Mustache
          ref: v4.1
          path: build/headers/kainjow
          persist-credentials: false
      - name: Install the libraries
        run: >-
          brew install ninja boost tbb fmt cli11 libarchive xxhash utf8proc simdjson rapidjson tomlplusplus libcsv
          googletest nlohmann-json
      - name: Install the programs that the tests call
        run: |
          brew install bash parallel pre-commit coreutils findutils gnu-sed gnu-tar grep
          for formula in coreutils findutils gnu-sed gnu-tar grep; do
            echo "$(brew --prefix "$formula")/libexec/gnubin" >>"$GITHUB_PATH"
          done
      - run: >-
          cmake --preset release -DCMAKE_PREFIX_PATH="$(brew --prefix libarchive);$(brew --prefix)"
          -DMUSTACHE_INCLUDE_DIR="$PWD/build/headers"
      - run: scripts/test
