appId: org.osmark.workbench
copyright: © 2026 The Osmark contributors
directories:
  output: dist
artifactName: Osmark-${version}-${os}-${arch}.${ext}
publish: null

# Every library is already in the build.
npmRebuild: false
files:
  - out/main
  - out/preload
  - out/renderer
  - cases
  - '!out/main/osmark.js'
# The Host runs on a worker thread, and reads its code and the example as plain files.
asarUnpack:
  - out/main/host.js
  - out/main/chunks/**
  - cases/**
  - package.json
extraResources:
  - LICENSE
  - THIRD-PARTY-NOTICES.txt

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  # Osmark sets no cookie, and this would make macOS ask for the keychain after every update.
  enableCookieEncryption: false

fileAssociations:
  - ext: osmark
    name: Osmark.Packet
    description: Paquete de Osmark / Osmark packet
    mimeType: application/x-osmark
    role: Viewer
    rank: Owner

win:
  icon: build/icon.png
  target: [nsis, zip]
nsis:
  # Into the user's own folders and registry, so that no administrator is needed.
  oneClick: true
  perMachine: false
  packElevateHelper: false
  # The same folder holds this laptop's settings and its copy of the example.
  deleteAppDataOnUninstall: false
  differentialPackage: false
  artifactName: Osmark-${version}-${os}-${arch}-setup.${ext}

mac:
  icon: build/icon.png
  category: public.app-category.productivity
  target:
    - { target: dmg, arch: [arm64, x64] }
    - { target: zip, arch: [arm64, x64] }
  # Apple silicon runs nothing unsigned. With a certificate, remove these two lines.
  identity: '-'
  hardenedRuntime: false

linux:
  icon: build/icon.png
  category: Science
  syncDesktopName: true
  target: [AppImage, zip]
toolsets:
  # The older runtime needs libfuse2, and always starts the app without its sandbox.
  appimage: 1.0.3
