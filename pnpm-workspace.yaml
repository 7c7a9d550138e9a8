packages:
  - packages/*
  - apps/*
engineStrict: true
updateNotifier: false
onlyBuiltDependencies:
  - esbuild
