foreach name : ['armies', 'pack', 'sheets']
  program = executable('test-report-' + name, 'test-' + name + '.c', 'printout.c', dependencies: [report_dep, support_dep])
  test(name, program, suite: 'report', env: test_env, protocol: 'tap', timeout: 120)
endforeach
