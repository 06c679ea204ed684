# Copy to .github/workflows/, and put the repository and commit that you take dejabug from in place of OWNER and COMMIT.
name: Review

# Never pull_request_target: the tests are the pull request's own code, and that event would hand a fork your secrets.
on:
  pull_request:
  merge_group:

permissions:
  contents: read

jobs:
  review:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      # Leave out this step and `cmd` to review without running any of the branch's code.
      - run: npm ci
      - uses: OWNER/dejabug@COMMIT
        with:
          cmd: npm test
