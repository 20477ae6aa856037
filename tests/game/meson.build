core_tests += ['game/play']
core_tests += ['game/what-if']
core_tests += ['game/odds']
