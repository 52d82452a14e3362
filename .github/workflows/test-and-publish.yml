# Tests every change, and publishes the main branch's site if Pages is switched on: see docs/embedding.md.
name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions: {}

# One run at a time on a branch, so that an older site never replaces a newer one.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    permissions:
      contents: read
    env:
      # The runner's "chromium" is a development snapshot. Its Chrome is a release.
      CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          cache: npm
          cache-dependency-path: web/package-lock.json
      # A pull request gets a quick answer, and nothing is published before every sweep has run.
      - run: make ${{ github.event_name == 'pull_request' && 'test' || 'test-full' }}
      # What is published is the very site that was tested.
      - if: github.ref == 'refs/heads/main'
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  find-pages:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    permissions:
      pages: read
    outputs:
      source: ${{ steps.ask.outputs.source }}
    steps:
      - id: ask
        name: Ask whether Pages is switched on
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          # A repository without Pages answers 404. Any other failure is a real one.
          if ! source=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .build_type 2>errors); then
            grep -q 'HTTP 404' errors || { cat errors >&2; exit 1; }
            source=none
          fi
          echo "source=$source" >>"$GITHUB_OUTPUT"
          if [ "$source" != workflow ]; then
            echo '::notice::Not published. To publish, open Settings, Pages, and choose GitHub Actions as the source.'
          fi

  publish:
    if: needs.find-pages.outputs.source == 'workflow'
    needs: find-pages
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
