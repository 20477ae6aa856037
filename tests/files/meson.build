core_tests += ['files/damage', 'files/game-file', 'files/roster', 'files/scenario']
