program = executable('benchmark-speed', 'speed.c', dependencies: core_dep)
benchmark('speed', program, env: test_env, verbose: true, timeout: 600)
