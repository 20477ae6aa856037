core_tests += ['files/damage', 'files/formats', 'files/game-file', 'files/roster', 'files/scenario']
