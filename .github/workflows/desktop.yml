name: Desktop

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  desktop:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: Linux
            runner: ubuntu-24.04
            display: xvfb-run --auto-servernum --server-args='-screen 0 1600x1000x24'
            program: dist/linux-unpacked/osmark
          - system: Windows
            runner: windows-2025
            program: dist/win-unpacked/Osmark.exe
          - system: macOS
            runner: macos-15
            program: dist/mac-arm64/Osmark.app/Contents/MacOS/Osmark
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - name: Allow Chromium's sandbox
        if: runner.os == 'Linux'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm ci
      # Without this file the journeys would be skipped, and pass.
      - name: Download Electron
        run: node node_modules/electron/install.js && test -f node_modules/electron/path.txt
      - name: Build
        id: build
        run: npm run build

      # With CI unset, the journeys on the published benchmark, which is not here, are skipped.
      - name: Run the journeys in Electron
        run: |
          unset CI
          ${{ matrix.display }} npx playwright test --project=electron --forbid-only

      - name: Build the installers
        id: installers
        if: ${{ !cancelled() && steps.build.outcome == 'success' }}
        run: npx electron-builder --publish never
        env:
          # The macOS signature is ad hoc, and uses no secret.
          CSC_FOR_PULL_REQUEST: 'true'
      - name: Have the packaged app check itself
        if: ${{ !cancelled() && steps.installers.outcome == 'success' }}
        run: |
          trap 'cat installation.txt' EXIT
          ${{ matrix.display }} ${{ matrix.program }} --check-installation=installation.txt
      - name: Open the example in the packaged app
        if: ${{ !cancelled() && steps.installers.outcome == 'success' }}
        run: ${{ matrix.display }} npx playwright test tests/e2e/install.spec.ts --project=chromium --grep packaged --output test-results/packaged
        env:
          OSMARK_PACKAGED: ${{ matrix.program }}

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() && steps.installers.outcome == 'success' }}
        with:
          name: Osmark for ${{ matrix.system }}
          path: dist/Osmark-*
          if-no-files-found: error
          compression-level: 0
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: Failures on ${{ matrix.system }}
          path: test-results
