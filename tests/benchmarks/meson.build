program = executable('benchmark-speed', 'speed.c', dependencies: core_dep, build_by_default: false)
benchmark('speed', program, env: test_env, verbose: true, timeout: 600)

program = executable('benchmark-import', 'import.c', dependencies: core_dep, build_by_default: false)
benchmark('import', program, env: test_env, verbose: true, timeout: 600)

program = executable('benchmark-refight', 'refight.c', dependencies: support_dep, build_by_default: false)
benchmark('refight', program, env: test_env, verbose: true, timeout: 600)

program = executable('benchmark-lookup', 'lookup.c', dependencies: core_dep, build_by_default: false)
benchmark('lookup', program, env: test_env, verbose: true, timeout: 600)

program = executable('benchmark-paper', 'paper.c', dependencies: [report_dep, support_dep], build_by_default: false)
benchmark('paper', program, env: test_env, verbose: true, timeout: 600)

program = executable('benchmark-editing', 'editing.c', dependencies: support_dep, build_by_default: false)
benchmark('editing', program, env: test_env, verbose: true, timeout: 600)
