name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: read

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: .tools
          key: tools-${{ hashFiles('Cargo.lock', 'xtask/src/tools.rs') }}
      # The version of Rust that CI tests. The build itself installs the other tools at theirs.
      - run: rustup default 1.95.0
      - id: site
        uses: actions/configure-pages@v5
      - run: cargo xtask build
        env:
          CELLMATE_ADDRESS: ${{ steps.site.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
