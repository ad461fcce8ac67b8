# Code Quality in a merge request, and the report as an artifact. Set KIFU_URL to the git URL of kifu tools.
records:
  image: debian:12
  script:
    - apt-get update && apt-get install -y git
    - git clone --depth 1 "$KIFU_URL" /tmp/kifu && /tmp/kifu/scripts/install /usr/local
    - kifu-report -d report games || true
    - kifu-lint --format gitlab games >quality.json
  artifacts:
    when: always
    paths: [report]
    reports:
      codequality: quality.json
