name: Kernel resources
on: pull_request
permissions:
  contents: read
jobs:
  spills:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with: # The trial merge, and the commit of the main branch that it is made on.
          fetch-depth: 2
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: pip install . "cuda-toolkit[cccl,crt,cudart,nvcc,nvvm]==13.0.*"
      - name: Compile both sides
        run: |
          PATH="$(python -c 'import site; print(site.getsitepackages()[0])')/nvidia/cu13/bin:$PATH"
          git worktree add --detach "$RUNNER_TEMP/base" HEAD^
          set -o pipefail
          sh kernels/compile.sh 2>&1 | tee new.log
          (cd "$RUNNER_TEMP/base" && sh kernels/compile.sh) 2>&1 | tee old.log
      - run: benchtrail compare new.log --against old.log --fail-on regression
