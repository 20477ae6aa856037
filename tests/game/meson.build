core_tests += ['game/play']
