# Copy to .github/workflows/turnproof.yml, and change the three lines marked CHANGE.
name: Turnproof

on:
  pull_request:
  schedule:
    - cron: "17 3 * * *"

permissions:
  contents: read

env:
  SUITE: suites/telesales # CHANGE: the folder that `turnproof generate` wrote
  AGENT_URL: http://127.0.0.1:8765/
  TURNPROOF_HOME: ${{ github.workspace }}/.turnproof

jobs:
  agent:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v5

      - name: Install Turnproof
        run: uv tool install . # CHANGE: the path or git URL of your copy of Turnproof

      - name: Check that the suite matches the documents
        run: turnproof regenerate "$SUITE" --check

      - name: Start the agent
        run: |
          python3 examples/demo_agent.py --port 8765 & # CHANGE: your own agent
          curl --silent --output /dev/null --retry 10 --retry-connrefused "$AGENT_URL"

      - name: Run the suite
        env:
          # A wide, quick sample for each change; everything, five times over, at night.
          SIZE: ${{ github.event_name == 'schedule' && '--repeat 5' || '--count 30' }}
        run: >
          turnproof run "$SUITE" --agent "$AGENT_URL" $SIZE
          --build "$GITHUB_SHA" --purpose "$GITHUB_EVENT_NAME on $GITHUB_REF"
          --save results/results.json

      - name: Keep the results and the audit event
        if: always()
        uses: actions/upload-artifact@v4
        with:
          name: turnproof-results
          include-hidden-files: true
          path: |
            results/
            .turnproof/audit/
