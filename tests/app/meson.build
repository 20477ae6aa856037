on_display = find_program('on-display')

# The pending order needs no display; its widgets do.
pending_test = executable('test-app-pending', 'test-pending.c', 'sitting.c', dependencies: [app_dep, support_dep])
test('pending', pending_test, suite: 'app', env: test_env, protocol: 'tap', timeout: 120)

order_test = executable('test-app-order-widgets', 'test-order-widgets.c', 'probe.c', 'sitting.c',
  dependencies: [app_dep, support_dep],
)
test('order-widgets', on_display, args: order_test, suite: 'app', env: test_env, protocol: 'tap', timeout: 300)

armies_test = executable('test-app-armies', 'test-armies.c', 'probe.c', 'sitting.c', dependencies: [app_dep, support_dep])
test('armies', on_display, args: armies_test, suite: 'app', env: test_env, protocol: 'tap', timeout: 300)

editor_test = executable('test-app-chart-editor', 'test-chart-editor.c', 'editing.c', 'sitting.c',
  dependencies: [app_dep, support_dep],
)
test('chart-editor', on_display, args: editor_test, suite: 'app', env: test_env, protocol: 'tap', timeout: 300)

stand_ins_test = executable('test-app-stand-ins', 'test-stand-ins.c', 'probe.c', 'sitting.c',
  dependencies: [app_dep, support_dep],
)
test('stand-ins', on_display, args: stand_ins_test, suite: 'app', env: test_env, protocol: 'tap', timeout: 300)

print_test = executable('test-app-print', 'test-print.c', 'probe.c', dependencies: [app_dep, support_dep])
test('print', on_display, args: print_test, suite: 'app', env: test_env, protocol: 'tap', timeout: 300)
players_test = executable('test-app-players', 'test-players.c', 'probe.c', dependencies: [app_dep, support_dep])
test('players', on_display, args: players_test, suite: 'app', env: test_env, protocol: 'tap', timeout: 300)

help_test = executable('test-app-help', 'test-help.c', 'probe.c', dependencies: [app_dep, support_dep])
test('help', on_display, args: help_test, suite: 'app', env: test_env, protocol: 'tap', timeout: 300)

manual_test = executable('test-app-manual', 'test-manual.c', 'sitting.c', dependencies: [app_dep, support_dep])
test('manual', manual_test, suite: 'app', env: test_env, protocol: 'tap', timeout: 120)

after_test = executable('test-app-after', 'test-after.c', 'probe.c', 'sitting.c', dependencies: [app_dep, support_dep])

test('after', on_display, args: after_test, suite: 'app', env: test_env, protocol: 'tap', timeout: 300)

access_test = executable('test-app-access', 'test-access.c', 'probe.c', 'tour.c', dependencies: [app_dep, support_dep])
test('access', on_display, args: access_test, suite: 'app', env: test_env, protocol: 'tap', timeout: 480)

# The test finds each template's type by its name.
templates = executable('test-app-templates', 'test-templates.c', dependencies: app_dep, export_dynamic: true)
test('templates', on_display, args: templates, suite: 'app', env: test_env, protocol: 'tap', timeout: 300)

lists = executable('test-app-lists', 'test-lists.c', dependencies: app_dep)
test('lists', lists, suite: 'app', env: test_env, protocol: 'tap', timeout: 120)

# These send real keys and clicks to the application, in the test's own process.
x11_deps = []
foreach name : ['gtk4-x11', 'x11', 'xtst']
  x11_deps += dependency(name, required: false, disabler: true)
endforeach
hands_library = static_library('hands', 'hands.c', 'probe.c', dependencies: [app_deps, support_dep, x11_deps])
foreach name : ['keys', 'rescue', 'wheel']
  program = executable('test-app-' + name, 'test-' + name + '.c',
    link_whole: hands_library,
    dependencies: [app_dep, support_dep, x11_deps],
  )
  test(name, on_display, args: program, suite: 'app', env: test_env, protocol: 'tap', timeout: 300)
endforeach

# These drive the program itself, with real keys and clicks.
driver_library = static_library('driver', 'driver.c', 'playing.c', 'screen-reader.c', dependencies: support_dep)
driver_env = test_env
driver_env.set('ADJUTANT', adjutant.full_path())
if gtk_dep.version().version_compare('>= 4.10')
  driver_env.set('UNPADDED', '1')
endif
driver_env.set('BINDIR', get_option('prefix') / get_option('bindir'))
driver_env.set('BUILD_ROOT', meson.project_build_root())

foreach name : ['battle', 'cwb', 'import', 'lookup', 'mend', 'own-charts', 'portable', 'supply', 'what-if', 'window']
  program = executable('test-app-' + name, 'test-' + name + '.c', link_with: driver_library, dependencies: support_dep)
  test(name, on_display, args: program, depends: [adjutant], suite: 'app', env: driver_env, protocol: 'tap', timeout: 480)
endforeach
