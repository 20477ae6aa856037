program = executable('benchmark-speed', 'speed.c', dependencies: core_dep)
benchmark('speed', program, env: test_env, verbose: true, timeout: 600)

program = executable('benchmark-import', 'import.c', dependencies: core_dep)
benchmark('import', program, env: test_env, verbose: true, timeout: 600)

program = executable('benchmark-refight', 'refight.c', dependencies: support_dep)
benchmark('refight', program, env: test_env, verbose: true, timeout: 600)

program = executable('benchmark-lookup', 'lookup.c', dependencies: core_dep)
benchmark('lookup', program, env: test_env, verbose: true, timeout: 600)

program = executable('benchmark-paper', 'paper.c', dependencies: [report_dep, support_dep])
benchmark('paper', program, env: test_env, verbose: true, timeout: 600)

program = executable('benchmark-editing', 'editing.c', dependencies: support_dep)
benchmark('editing', program, env: test_env, verbose: true, timeout: 600)
