on_display = find_program('on-display')

# Each runs on a display of its own: `templates` is built from test-templates.c.
app_tests = []

foreach name : app_tests
  program = executable('test-app-' + name, 'test-' + name + '.c', dependencies: [app_dep, support_dep])
  test(name, on_display, args: program, suite: 'app', env: test_env, protocol: 'tap', timeout: 300)
endforeach

# The pending order needs no display; its widgets do.
pending_test = executable('test-app-pending', 'test-pending.c', 'sitting.c', dependencies: [app_dep, support_dep])
test('pending', pending_test, suite: 'app', env: test_env, protocol: 'tap', timeout: 120)

order_test = executable('test-app-order-widgets', 'test-order-widgets.c', 'sitting.c',
  dependencies: [app_dep, support_dep],
)
test('order-widgets', on_display, args: order_test, suite: 'app', env: test_env, protocol: 'tap', timeout: 300)
