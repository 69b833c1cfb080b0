# Fails a pull request that makes a bot weaker. Copy it to .github/workflows/ in the bot's
# repository, and change the three marked lines. It uses no variables or secrets, so it also
# runs for a fork's pull request.
name: strength
on:
  pull_request:
    paths: ["src/**"]  # CHANGE: the bot's sources, since equal bots make for a long test

permissions:
  contents: read

jobs:
  sprt:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: |
          apt-get update && apt-get install -y git make
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      # A pull request is checked out as a merge, whose first parent is the branch that it joins.
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2
      - uses: actions/checkout@v4
        with:
          repository: OWNER/NAME  # CHANGE: a public repository that holds the arena
          path: arena
      - run: arena/bootstrap build
      - name: SPRT against the parent
        env:
          SUNGKA: arena/build/bin/sungka
          WORK: sprt
        # CHANGE: the build command and the bot
        run: >
          arena/configs/ci/sprt-against-parent.sh make ./mybot
          --elo0 -10 --elo1 0 --tc 1+0.01 --clock cpu --pairs 10000
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: games
          path: sprt/run
