# Runs every stored proof again each week, in four parts. Put the repository and commit that you take dejabug from in
# place of OWNER and COMMIT. It runs the commands in the committed records, so use it only on a branch that you trust.
name: Recheck

on:
  schedule:
    - cron: "0 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  recheck:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        shard: [1/4, 2/4, 3/4, 4/4]
    steps:
      - uses: actions/checkout@v4
        with:
          path: project
          persist-credentials: false
      - uses: actions/checkout@v4
        with:
          repository: OWNER/dejabug
          ref: COMMIT
          path: dejabug
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm ci
        working-directory: project
      - run: node ../dejabug/dist/cli.js recheck --yes --shard "$SHARD"
        working-directory: project
        env:
          SHARD: ${{ matrix.shard }}
