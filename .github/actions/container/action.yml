name: Prepare a container
description: Adds to a bare Debian or Ubuntu the few things that build.sh does not install itself.

inputs:
  micromamba:
    description: Whether to add micromamba, with which build.sh fetches Emscripten, Zig and Python.
    default: 'true'

runs:
  using: composite
  steps:
    - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates
      shell: bash
    # The system's own Node.js is too old for the page's tools.
    - uses: actions/setup-node@v7
      with:
        node-version: 20
    - if: inputs.micromamba == 'true'
      uses: mamba-org/setup-micromamba@v3
      with:
        init-shell: none
