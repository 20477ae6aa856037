on_display = find_program('on-display')

# Each runs on a display of its own: `templates` is built from test-templates.c.
app_tests = []

foreach name : app_tests
  program = executable('test-app-' + name, 'test-' + name + '.c', dependencies: [app_dep, support_dep])
  test(name, on_display, args: program, suite: 'app', env: test_env, protocol: 'tap', timeout: 300)
endforeach
