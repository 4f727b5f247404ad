name: Pages
on:
  push:
    branches: [main]
  workflow_run:
    workflows: [Benchmark]
    types: [completed]
  workflow_dispatch:
concurrency: pages
permissions:
  contents: read
  pages: write
  id-token: write
jobs:
  deploy:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: pip install .
      - name: Add the pages branch, if there is one
        shell: bash
        run: |
          mkdir -p gh-pages-data
          tip=$(git ls-remote origin refs/heads/gh-pages)
          if [ -n "$tip" ]; then
            git fetch --depth=1 origin gh-pages
            git archive FETCH_HEAD | tar -xk -C gh-pages-data
          fi
      - run: benchtrail build --data gh-pages-data
      - uses: actions/upload-pages-artifact@v5
        with:
          path: gh-pages-data
      - uses: actions/deploy-pages@v5
        id: deploy
