# GTK is here only to read the pictures, which needs no display.
program = executable('test-manual', 'test-manual.c', dependencies: [manual_dep, support_dep, gtk_dep])
test('manual', program, suite: 'manual', env: test_env, protocol: 'tap', timeout: 120)
