core_tests += ['game/play']
core_tests += ['game/what-if']
core_tests += ['game/odds']
core_tests += ['game/mend']
