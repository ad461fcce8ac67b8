# A tag such as v1.2.3 gets a release with the three packages and their checksums.
name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  package:
    runs-on: ubuntu-24.04
    container: debian:12
    strategy:
      matrix:
        kind: [linux, windows, wheel]
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates curl git
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Check that the tag is the project's version
        run: grep -F "project(kifu VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - env:
          KIND: ${{ matrix.kind }}
        run: scripts/package "$KIND"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.kind }}
          path: |
            build/dist/*.tar.gz
            build/dist/*.zip
            build/dist/*.whl
          if-no-files-found: error
  publish:
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: sha256sum -- *.tar.gz *.zip *.whl >SHA256SUMS
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --notes "CHANGELOG.md says what is new, and how to upgrade."
          gh release upload "$GITHUB_REF_NAME" --clobber ./*
