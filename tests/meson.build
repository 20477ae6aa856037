# A pinned environment, so that tests neither read nor write the user's own settings and games.
test_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
})

subdir('support')

# Each folder adds the names of its tests: `model/value` is built from model/test-value.c.
core_tests = []
foreach folder : ['model', 'charts', 'engine', 'systems', 'lookup', 'files', 'game', 'session']
  subdir(folder)
endforeach

foreach name : core_tests
  parts = name.split('/')
  program = executable('test-' + parts[0] + '-' + parts[1], parts[0] / 'test-' + parts[1] + '.c',
    dependencies: support_dep,
  )
  test(parts[1], program, suite: parts[0], env: test_env, protocol: 'tap', timeout: 120)
endforeach

subdir('report')
subdir('language')
subdir('cli')
subdir('app')
subdir('installed')
subdir('soak')
subdir('benchmarks')
