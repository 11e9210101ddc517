name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    steps:
      # Without git, the checkout would be no repository.
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates git
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # The packages are installed from this checkout with git.
      - run: git config --global --add safe.directory '*'
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: .ci/run
      - run: install -D build/web/index.html build/site/index.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

  assets:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates git
      - uses: actions/checkout@v7
      - run: git config --global --add safe.directory '*'
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: packaging/build
      - run: packaging/run-tests
      - name: Check that the tag is the program's version
        run: test "$(build/dist/mazelint-linux-x86_64 --version)" = "mazelint ${GITHUB_REF_NAME#v}"
      - uses: actions/upload-artifact@v7
        with:
          name: assets
          path: build/dist

  page:
    needs: test
    if: github.event_name == 'push' && github.ref_type == 'branch'
    runs-on: ubuntu-latest
    concurrency: page
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    needs: [test, assets]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: assets
          path: assets
      - run: gh release create "$GITHUB_REF_NAME" assets/* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
