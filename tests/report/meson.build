foreach name : ['armies', 'pack', 'sheets']
  program = executable('test-report-' + name, 'test-' + name + '.c', 'printout.c', dependencies: [report_dep, support_dep])
  test(name, program, suite: 'report', env: test_env, protocol: 'tap', timeout: 120)
endforeach

secrets = executable('test-report-secrets', 'test-secrets.c', 'twins.c', 'printout.c',
  dependencies: [report_dep, json_dep, session_dep, support_dep],
)
test('secrets', secrets, suite: 'report', env: test_env, protocol: 'tap', timeout: 240)
