const forbid = (name, from, to) => ({ name, severity: 'error', from, to })

/** Each folder of a list may import only from those before it. */
const LAYERS = {
  'src/core': ['lib', 'model', 'journal', 'scoring', 'io', 'features', 'domains', 'views'],
  'src/host': ['contract', 'storage', 'features', 'server'],
  'src/app': ['ui', 'data', 'shell', 'features'],
}

const layerRules = Object.entries(LAYERS).flatMap(([root, layers]) =>
  layers
    .slice(0, -1)
    .map((layer, at) =>
      forbid(
        `${root}/${layer}-imports-no-later-layer`,
        { path: `^${root}/${layer}/` },
        { path: `^${root}/(${layers.slice(at + 1).join('|')})/` },
      ),
    ),
)

module.exports = {
  forbidden: [
    ...layerRules,
    forbid(
      'core-uses-nothing-of-ours',
      { path: '^src/core' },
      { path: '^(main|preload|rubrics|src/(?!core))' },
    ),
    forbid(
      'core-and-page-use-no-node',
      { path: '^src/(core|app|host/contract)' },
      { dependencyTypes: ['core'] },
    ),
    forbid(
      'only-the-page-uses-vue',
      { pathNot: '^src/app' },
      { path: 'node_modules/(@?vue|pinia|dexie|monaco)' },
    ),
    forbid('only-the-shell-uses-electron', { path: '^src' }, { path: 'node_modules/electron/' }),
    forbid(
      'host-knows-no-window',
      { path: '^src/host' },
      { path: '^(main|preload|src/(app|cli))' },
    ),
    forbid(
      'page-sees-only-the-contract',
      { path: '^(src/app|preload|src/host/contract)' },
      { path: '^(main|src/cli|src/host/(?!contract))' },
    ),
    forbid('shells-do-not-import-the-page', { path: '^(main|src/cli)' }, { path: '^src/app' }),
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
}
