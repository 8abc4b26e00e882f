name: Installers

on:
  push:
    tags: ["v*"]
  pull_request:
    paths: ["packaging/**", ".github/workflows/installers.yml"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  borrow:
    runs-on: ubuntu-latest
    container: python:3.11-bookworm
    steps:
      - uses: actions/checkout@v5
      - name: Fetch the typeface and the licence texts from Debian
        run: apt-get update -qq && python -P packaging/installers/borrowed.py
      - uses: actions/upload-artifact@v4
        with:
          name: borrowed
          path: build/borrowed

  rehearse:
    runs-on: ubuntu-latest
    container: python:3.11-bookworm
    steps:
      - uses: actions/checkout@v5
      - name: Check the Mac's wheels against the oldest macOS that we claim
        run: python run.py package macos --rehearse

  build:
    needs: borrow
    strategy:
      fail-fast: false
      matrix:
        include:
          # The .deb needs a glibc as new as the one it was built with, so a container sets that, not the runner.
          - { os: ubuntu-latest, container: "python:3.11-bookworm" }
          - { os: windows-2025 }
          - { os: macos-15 }
          - { os: macos-15-intel }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v5
        with:
          name: borrowed
          path: build/borrowed

      - name: Check that the tag is the app's version
        if: github.ref_type == 'tag'
        run: grep -Fx "__version__ = \"${GITHUB_REF_NAME#v}\"" src/yomiai/__init__.py

      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress

      - name: Import the signing certificate, if there is one
        if: runner.os == 'macOS' && github.event_name != 'pull_request'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          [ -n "$CERTIFICATE" ] || exit 0
          keychain="$RUNNER_TEMP/signing.keychain-db"
          key=$(uuidgen)
          base64 --decode <<< "$CERTIFICATE" > "$RUNNER_TEMP/signing.p12"
          security create-keychain -p "$key" "$keychain"
          security set-keychain-settings -lut 3600 "$keychain"
          security unlock-keychain -p "$key" "$keychain"
          security import "$RUNNER_TEMP/signing.p12" -k "$keychain" -P "$PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$key" "$keychain" > /dev/null
          security list-keychains -d user -s "$keychain"
          identity=$(security find-identity -v -p codesigning "$keychain" | awk '/Developer ID Application/ { print $2; exit }')
          echo "MACOS_SIGNING_IDENTITY=${identity:?no Developer ID Application certificate}" >> "$GITHUB_ENV"

      - name: Build
        env:
          APPLE_ID: ${{ env.MACOS_SIGNING_IDENTITY && secrets.APPLE_ID || '' }}
          APPLE_TEAM_ID: ${{ env.MACOS_SIGNING_IDENTITY && secrets.APPLE_TEAM_ID || '' }}
          APPLE_APP_PASSWORD: ${{ env.MACOS_SIGNING_IDENTITY && secrets.APPLE_APP_PASSWORD || '' }}
        run: python run.py package

      - name: Install and self-test on Linux
        if: runner.os == 'Linux'
        run: |
          apt-get install -y ./dist/*.deb xvfb xauth
          xvfb-run -a -s "-screen 0 1280x800x24" env PATH=/nonexistent /usr/bin/yomiai --self-test --screenshots screenshots

      - name: Install and self-test on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $setup = Start-Process (Get-Item dist\*.exe).FullName /S -Wait -PassThru
          if ($setup.ExitCode) { exit $setup.ExitCode }
          $app = "$env:LOCALAPPDATA\Programs\Yomiai\Yomiai.exe"
          $test = Start-Process $app "--self-test --screenshots screenshots" -Wait -PassThru -RedirectStandardOutput report.txt
          Get-Content report.txt
          exit $test.ExitCode

      - name: Install and self-test on macOS
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/image"
          ditto "$RUNNER_TEMP/image/Yomiai.app" /Applications/Yomiai.app
          hdiutil detach "$RUNNER_TEMP/image"
          codesign --verify --deep --strict /Applications/Yomiai.app
          /Applications/Yomiai.app/Contents/MacOS/Yomiai --self-test --screenshots screenshots

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: screenshots-${{ matrix.os }}
          path: screenshots
      - uses: actions/upload-artifact@v4
        with:
          name: installer-${{ matrix.os }}
          path: dist
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [build, rehearse]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: installer-*
          path: dist
          merge-multiple: true
      - name: Attach the installers
        run: |
          gh release view "$GITHUB_REF_NAME" > /dev/null 2>&1 || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
