name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  # A run by hand builds and checks the installers, and releases nothing.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: .ci/run

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
        qt: [oldest, shipped, newest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      MEXTRAIN_REQUIRE_KERNEL: "1"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.qt == 'oldest' && '3.10' || '3.13' }}
      - if: runner.os == 'Linux'
        run: packaging/linux/apt_install.sh test
      - if: matrix.qt == 'oldest'
        name: Hold PySide6 at the oldest version allowed
        run: |
          printf '%s==6.8.*\n' PySide6-Essentials PySide6-Addons > "$RUNNER_TEMP/oldest.txt"
          echo "PIP_CONSTRAINT=$RUNNER_TEMP/oldest.txt" >> "$GITHUB_ENV"
      - if: matrix.qt == 'shipped'
        name: Hold PySide6 at the version that this system's installer has
        run: echo "PIP_CONSTRAINT=packaging/requirements.txt" >> "$GITHUB_ENV"
      - run: python run.py test

  installer:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    needs: [checks, test]
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15, macos-15-intel]
        include:
          # A Linux bundle needs the C library it was built on, or a newer one.
          # Its check mounts a bare Debian, which takes the privileges.
          - os: ubuntu-24.04
            image: ubuntu:22.04
    runs-on: ${{ matrix.os }}
    container:
      image: ${{ matrix.image }} # none, for the others
      options: --privileged
    timeout-minutes: 60
    env:
      HAS_CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v5
      - if: runner.os == 'Linux'
        # The runner's cached Pythons need a newer C library than the container has. With an empty
        # cache, setup-python fetches one that was built for the container's system.
        run: |
          packaging/linux/apt_install.sh build test
          mkdir /opt/tools
          echo AGENT_TOOLSDIRECTORY=/opt/tools >> "$GITHUB_ENV"
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - if: github.ref_type == 'tag'
        name: The tag names the version
        run: grep -F "__version__ = \"${GITHUB_REF_NAME#v}\"" mextrain/version.py

      - if: runner.os == 'Linux'
        name: Build and check for Linux
        env:
          MEXTRAIN_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
          MEXTRAIN_MAINTAINER: ${{ vars.MEXTRAIN_MAINTAINER }}
        run: |
          python packaging/build.py
          packaging/checks/linux.sh bookworm

      - if: runner.os == 'Windows'
        name: Build and check for Windows
        run: |
          choco install nsis --no-progress
          python packaging/build.py
          build/venv/Scripts/python packaging/checks/windows.py

      - if: runner.os == 'macOS' && env.HAS_CERTIFICATE == 'true'
        name: Import the signing certificate
        env:
          MACOS_CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          MACOS_CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: packaging/macos/import_certificate.sh
      - if: runner.os == 'macOS'
        name: Build for macOS
        env:
          MACOS_SIGNING_IDENTITY: ${{ secrets.MACOS_SIGNING_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_APP_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
        run: python packaging/build.py
      - if: runner.os == 'macOS'
        name: Check for macOS
        run: packaging/checks/macos.sh

      - uses: actions/upload-artifact@v7
        with:
          name: installer-${{ matrix.os }}
          path: dist/
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: installer
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Attach the installers and their checksums
        working-directory: dist
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum mextrain* > SHA256SUMS
          gh release view "$GITHUB_REF_NAME" ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber mextrain* SHA256SUMS
